import '../player.css';
