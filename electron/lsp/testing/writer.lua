-- A writer in Neovim, who counts columns in bytes. Prints what they saw, as JSON.
local function wait(what, condition)
  assert(vim.wait(15000, condition, 10), 'waited in vain for ' .. what)
end

vim.cmd('filetype on')
dofile('setup.lua')
vim.cmd.edit('chapters/one.story')
wait('a diagnostic', function() return #vim.diagnostic.get(0) > 0 end)
local problem = vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })[1]
local seen = { marked = vim.api.nvim_buf_get_text(0, problem.lnum, problem.col, problem.end_lnum, problem.end_col, {})[1] }

vim.api.nvim_win_set_cursor(0, { problem.lnum + 1, problem.col })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find('^Change') ~= nil end })
wait('the fix', function() return #vim.diagnostic.get(0) == 0 end)

-- Typed after the emoji, so that the server must place an incremental edit there.
vim.api.nvim_buf_set_text(0, problem.lnum, problem.col - 1, problem.lnum, problem.col - 1, { '🎭 ' })
vim.api.nvim_win_set_cursor(0, { problem.lnum + 1, problem.col + #'🎭 ' })
vim.lsp.buf.rename('یقین')
wait('the rename', function() return vim.fn.getline(2):find('یقین') ~= nil end)

vim.lsp.buf.format({ timeout_ms = 15000 })
vim.cmd('silent write')

vim.lsp.buf.definition()
wait('the definition', function() return vim.fn.line('.') == 2 end)
seen.definition = vim.api.nvim_win_get_cursor(0)
io.stdout:write(vim.json.encode(seen))
