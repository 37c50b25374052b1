// The language's own words, each with what it does.

import { FUNCTIONS as SIGNATURES } from '../functions.ts';

export const DECLARATIONS = {
  scene: 'Starts a scene: scene NAME',
  character: 'Introduces a speaker: character NAME "Shown name"',
  var: 'Declares a variable: var NAME = VALUE',
  chapter: 'Gives this chapter its title',
};

export const STATEMENTS = {
  choice: 'Offers the reader the options indented under it',
  jump: 'Moves on to a scene or a label',
  call: 'Plays a scene, and comes back at its "return"',
  return: 'Goes back to the last "call"',
  end: 'Finishes the story',
  label: 'Marks a place to jump to',
  if: 'Plays what is indented under it when a condition holds',
  elif: 'Tries another condition',
  else: 'Plays when no condition above it holds',
  set: 'Changes a variable',
  ask: 'Lets the reader type a variable’s text',
  title: 'Shows a title card',
  background: 'Replaces the picture, and clears all sprites',
  show: 'Shows a character or a prop: show NAME POSE at POSITION',
  hide: 'Takes a character or a prop off the stage',
  music: 'Loops a piece of music, or stops it',
  ambience: 'Loops a sound beside the music, or stops it',
  sound: 'Plays a sound once',
  effect: 'Shakes or flashes the stage',
  wait: 'Pauses for some seconds, or until a click',
};

export const FUNCTIONS = {
  visited: 'visited(PLACE): whether the reader has been there',
  visits: 'visits(PLACE): how often the reader has been there',
  ...Object.fromEntries(Object.entries(SIGNATURES).map(([name, { meaning }]) => [name, meaning])),
};

/** As they go on after a `[`. */
export const MARKUP = {
  'i]': 'Italic',
  'b]': 'Bold',
  'u]': 'Underlined',
  'color=': 'Coloured',
  'ruby=': 'With a reading above it',
  'if ': 'Shown when a condition holds',
  'else]': 'Shown otherwise',
  'sequence]': 'One of a|b|c at each visit, staying on the last',
  'cycle]': 'One of a|b|c at each visit, round and round',
  'shuffle]': 'One of a|b|c, at random',
  'br]': 'A line break',
  'pause]': 'Waits for a click',
  'join]': 'Runs the next line onto this one',
};
