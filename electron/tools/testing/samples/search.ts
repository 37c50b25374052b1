export default { search_tool_bm25: { query: 'rename a scene' } };
