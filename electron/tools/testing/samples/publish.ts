export default { publish_game: {} };
