// The player as a published game. The story's scripts call these two.
import { receivePart } from './parts.ts';
import { openGame } from './shell.ts';
import './game.css';

Object.assign(window, { greenroom: { start: openGame, part: receivePart } });
