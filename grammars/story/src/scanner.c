// What needs to look ahead: whether a line is dialogue, whether a brace is a guard, and where prose ends.
#include "tree_sitter/parser.h"

enum { DIALOGUE_AHEAD, GUARD_AHEAD, TEXT, BAR, RECOVERING };

static void advance(TSLexer *lexer) { lexer->advance(lexer, false); }

static bool is_space(int32_t c) { return c == ' ' || c == '\t'; }

static bool is_alphanumeric(int32_t c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

// Generous beyond ASCII: the grammar has the last word on what a name is.
static bool is_in_name(int32_t c) { return is_alphanumeric(c) || c == '_' || c > 127; }

static bool at_line_end(TSLexer *lexer) {
  return lexer->lookahead == '\n' || lexer->lookahead == '\r' || (lexer->lookahead == 0 && lexer->eof(lexer));
}

static void pass_spaces(TSLexer *lexer) {
  while (is_space(lexer->lookahead)) advance(lexer);
}

static bool pass_word(TSLexer *lexer, const char *word) {
  for (; *word; word++, advance(lexer)) {
    if (lexer->lookahead != *word) return false;
  }
  return !is_in_name(lexer->lookahead);
}

// Stops on the closing quote.
static void pass_string(TSLexer *lexer) {
  for (advance(lexer); lexer->lookahead != '"' && !at_line_end(lexer); advance(lexer)) {
    if (lexer->lookahead == '\\') advance(lexer);
  }
}

// `NAME:` or `NAME (POSE):`, even where NAME is a keyword.
static bool dialogue_follows(TSLexer *lexer) {
  if (!is_in_name(lexer->lookahead)) return false;
  while (is_in_name(lexer->lookahead)) advance(lexer);
  pass_spaces(lexer);
  if (lexer->lookahead == '(') {
    advance(lexer);
    pass_spaces(lexer);
    if (lexer->lookahead == '"') pass_string(lexer);
    while (lexer->lookahead != ')' && lexer->lookahead != '(' && !at_line_end(lexer)) advance(lexer);
    if (lexer->lookahead != ')') return false;
    advance(lexer);
    pass_spaces(lexer);
  }
  return lexer->lookahead == ':';
}

// After a brace: `if …`, `once}`, `once if …` or `else}`.
static bool guard_follows(TSLexer *lexer) {
  pass_spaces(lexer);
  if (lexer->lookahead == 'i') return pass_word(lexer, "if");
  if (!pass_word(lexer, lexer->lookahead == 'o' ? "once" : "else")) return false;
  pass_spaces(lexer);
  return lexer->lookahead == '}' || pass_word(lexer, "if");
}

// Passes what may be an id, and tells if it is one. It needs a line end after it, so that a line which is given
// without one, its id already taken off, keeps all of its prose.
static bool pass_id(TSLexer *lexer) {
  advance(lexer);
  int length = 0;
  for (; is_alphanumeric(lexer->lookahead); length++) advance(lexer);
  pass_spaces(lexer);
  return length == 6 && (lexer->lookahead == '\n' || lexer->lookahead == '\r');
}

static bool scan_text(TSLexer *lexer, bool ends_at_bar) {
  bool found = false;
  while (!at_line_end(lexer)) {
    int32_t c = lexer->lookahead;
    if (c == '\\' || c == '{' || c == '[' || (c == '|' && ends_at_bar)) break;
    if (is_space(c)) {
      lexer->mark_end(lexer);
      pass_spaces(lexer);
      if (lexer->lookahead == '^' && pass_id(lexer)) return found;
    } else {
      advance(lexer);
    }
    found = true;
  }
  lexer->mark_end(lexer);
  return found;
}

bool tree_sitter_story_external_scanner_scan(void *state, TSLexer *lexer, const bool *valid) {
  if (valid[RECOVERING]) return false;
  if (valid[DIALOGUE_AHEAD] || valid[GUARD_AHEAD]) {
    while (is_space(lexer->lookahead)) lexer->advance(lexer, true);
    lexer->mark_end(lexer);
    lexer->result_symbol = valid[DIALOGUE_AHEAD] ? DIALOGUE_AHEAD : GUARD_AHEAD;
    if (valid[DIALOGUE_AHEAD]) return dialogue_follows(lexer);
    if (lexer->lookahead == '{') {
      advance(lexer);
      return guard_follows(lexer);
    }
  }
  if (valid[BAR] && lexer->lookahead == '|') {
    advance(lexer);
    lexer->result_symbol = BAR;
    return true;
  }
  lexer->result_symbol = TEXT;
  return valid[TEXT] && scan_text(lexer, valid[BAR]);
}

void *tree_sitter_story_external_scanner_create(void) { return NULL; }
void tree_sitter_story_external_scanner_destroy(void *state) {}
unsigned tree_sitter_story_external_scanner_serialize(void *state, char *buffer) { return 0; }
void tree_sitter_story_external_scanner_deserialize(void *state, const char *buffer, unsigned length) {}
