import { attempt, Unsupported } from '../unsupported.ts';
import type { Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import { targetsOf } from './computed.ts';
import { valueOf } from './expression.ts';
import type { Arguments } from './literals.ts';
import { bound, LABEL, travelIn, type Place, type Travel } from './places.ts';
import { assign, fitted } from './setting.ts';
import { EMPTY_STAGE, merged } from './stage.ts';
import { NONE, zeroOf } from './values.ts';

const CALLED_BY_ENGINE = /^label\s+(?:splashscreen|before_main_menu|main_menu|after_load|after_warp|quit)$/;
const NO_ARGUMENTS: Arguments = { positional: [], named: new Map() };

/** Spells out what Ren'Py does unasked: a label runs on into the next, and the end of a file returns. */
export function closeScene(chapter: Chapter, next?: Place): void {
  const { runsOn } = chapter;
  // Ren'Py fails on running into a label that needs arguments, so no game does.
  if (runsOn && next && ![...next.parameters.values()].includes(undefined)) {
    chapter.write(`jump ${next.scene}${argumentsFor(chapter, next, NO_ARGUMENTS, () => {})}`);
  } else if (runsOn) leave(chapter);
  // The label that follows takes in the stage of a scene that ran on.
  chapter.runsOn = runsOn;
  chapter.depth = 0;
  chapter.scene = next?.scene ?? chapter.scene;
  chapter.comments(['']);
}

function leave(chapter: Chapter): void {
  chapter.write(chapter.game.hasCalls ? 'return' : 'end');
}

export function returns(chapter: Chapter, block: Block): void {
  const results = chapter.game.variables.assignmentsIn(block)!;
  assign(chapter, block, results);
  if (results.length === 0 && block.text.includes('(')) chapter.differs('A scene returns no value');
  leave(chapter);
}

export function label(chapter: Chapter, block: Block): void {
  const { places, variables } = chapter.game;
  const place = places.marks.get(block);
  if (!place) throw new Unsupported('An earlier label has the same name');
  const [, , name, signature] = LABEL.exec(block.text)!;
  if (/^\(\s*[^\s)]/.test(signature!) && (place.parameters.size === 0 || /[(,]\s*\*+\w/.test(signature!))) {
    chapter.differs(
      block.text.startsWith('menu') ? 'Its arguments are left out' : 'Some of its parameters are left out',
    );
  }
  if (CALLED_BY_ENGINE.test(block.text)) chapter.differs("Ren'Py runs this label by itself, and a story does not");
  const shared = [...place.parameters.keys()].filter((parameter) => variables.get(parameter));
  if (shared.length > 0 && chapter.game.routes.leadsOut(place.scene)) {
    chapter.differs(`Other scenes see the story's own ${shared.join(', ')}, and not this label's`);
  }

  const fromAbove = chapter.runsOn ? [chapter.stage] : [];
  chapter.stage = chapter.game.blocking.stageAt(place, name === 'start' ? [...fromAbove, EMPTY_STAGE] : fromAbove);
  if (place.label) return chapter.write(`label ${place.label}`);
  chapter.write(`scene ${place.scene}${place.parameters.size > 0 ? listed(chapter, place.parameters) : ''}`);
  chapter.depth = 1;
}

/** `jump` and `call`. One whose label is worked out in play gets a branch for each that it can name. */
export function goTo(chapter: Chapter, block: Block): void {
  const { game, stage } = chapter;
  const travel = travelIn(block);
  const targets = targetsOf(game, block);
  const lines = targets.map(({ place }) => lineTo(chapter, place, travel));
  for (const [at, { place, test }] of targets.entries()) {
    chapter.stage = merged([chapter.stage, game.blocking.travel(place, stage)]);
    if (targets.length === 1) return chapter.write(lines[at]!);
    chapter.write(at === targets.length - 1 ? 'else' : `${at === 0 ? 'if' : 'elif'} ${test}`);
    chapter.nested(() => chapter.write(lines[at]!));
  }
}

function listed({ game }: Chapter, parameters: Place['parameters']): string {
  return `(${[...parameters.keys()].map((name) => game.variables.nameOf(name)).join(', ')})`;
}

function lineTo(chapter: Chapter, place: Place, travel: Travel): string {
  const { keyword, positional, named } = travel;
  const isNear = place.label !== undefined && place.scene === chapter.scene;
  if (place.label && !isNear && chapter.game.places.parametersOf.has(place.scene)) {
    throw new Unsupported('A scene with parameters is entered only from its top');
  }
  if (positional.length > place.parameters.size || [...named.keys()].some((name) => !place.parameters.has(name))) {
    chapter.differs('Arguments that the scene has no parameter for are left out');
  }
  // A call to a label hands on the parameters of its scene, which a jump keeps by itself.
  const handedOn = isNear && keyword === 'call' ? chapter.game.places.parametersOf.get(place.scene) : undefined;
  const given = handedOn ? listed(chapter, handedOn) : argumentsFor(chapter, place, travel, chapter.differs);
  return `${keyword} ${isNear ? '' : place.scene}${place.label ? `.${place.label}` : ''}${given}`;
}

function argumentsFor(chapter: Chapter, place: Place, given: Arguments, differs: Chapter['differs']): string {
  const values = bound(place, given).map(([name, source]) => {
    const parameter = chapter.game.variables.get(name, place.scene);
    const text = attempt(() => {
      if (source === undefined) throw new Unsupported('It is given no value');
      const value = valueOf(source, chapter.scope);
      return parameter ? fitted(parameter, value, name) : value.text;
    });
    if (!(text instanceof Unsupported)) return text;
    const zero = parameter ? zeroOf(parameter) : NONE;
    differs(`${name} is passed as ${zero.text}: ${text.message}`);
    return zero.text;
  });
  return values.length > 0 ? `(${values.join(', ')})` : '';
}
