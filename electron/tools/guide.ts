import { z } from 'zod';
import { readTool } from './tool.ts';

export const EXAMPLE = `chapter The Lighthouse

character ada "Ada" color "#3b7ea1"
var oil = 2
var name = "keeper"

// A comment above a scene is its synopsis.
scene stairs
  background tower with fade
  music storm fade 2
  show ada tired at left with dissolve
  ask name "What is your name?"
  > The lamp is guttering.
  ada (worried): We have [i]one[/i] night, {name}.
  choice
    ada: What now?
    * {if oil > 0} Fill the lamp
      set oil -= 1
      call climb
    * {once} Ring the bell
      sound bell
    * {else}
      > There is nothing left to try.
  if visited(climb) and oil >= 1
    jump dawn
  else
    hide ada
  end wreck "The Wreck"

scene climb
  > Two hundred steps.
  return

scene dawn
  title Dawn
  end
`;

const RULES = [
  'One statement a line. Indentation makes blocks: match the file. `scene` starts in column 0.',
  'Prose needs no quotes. `NAME: text` is dialogue, `> text` narration, `+ text` continues the last line.',
  'Characters, variables and scenes are global, and each must be declared once. Names are single words.',
  'Every path through a scene must finish in `jump`, `return` or `end`. After an option, play goes on below the `choice`.',
  '`label NAME` marks a place: `jump .NAME` in its scene, `jump SCENE.NAME` elsewhere. `scene greet(who)` takes parameters.',
  'Values are numbers, booleans and strings. Operators: + - * / % == != < <= > >= and or not, c ? a : b. `elif` exists.',
  'Functions: visited(PLACE), visits(PLACE), random(LOW, HIGH), min, max, floor, ceil, round, truncate, abs, text(VALUE), lower, upper, contains(TEXT, PART).',
  'Markup: {expression} [b] [i] [u] [color=#hex] [br] [pause] [if CONDITION]…[else]…[/if] [cycle]a|b[/cycle]. \\ escapes.',
  'Assets go by the name from list_assets, in quotes if it has spaces. `background` clears the sprites.',
  'Positions: far_left left center right far_right, or a percentage. Transitions: fade dissolve slide wipe.',
  '`music` and `ambience` loop until another name or `stop`. `sound`, `effect shake`, `effect flash` and `wait 1` play once; `wait` alone waits for a click.',
  'Lines have hidden ids that saves and translations hang on. Never write one: edit lines in place, and the app keeps them.',
];

export const guideTools = [
  readTool({
    name: 'get_language_guide',
    description: "The script language's syntax, on one page. Read it before writing script.",
    keywords: 'help manual documentation reference grammar cheat sheet example format keyword conditional markup',
    input: z.object({}),
    trusted: true,
    label: () => 'Read the language guide',
    read: () => ({ example: EXAMPLE, rules: RULES }),
  }),
];
