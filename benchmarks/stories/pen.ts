import { seeded, type Dice } from '../../shared/prover/testing/dice.ts';
import type { Beat } from './plot.ts';

export const CAST = ['mira', 'tomas', 'ines', 'oskar', 'leila', 'bram', 'noor', 'edda'];
export const WORDS_A_SCENE = 285;
const WORDS =
  `the the the a a and and of to to in I I you you it was that she he we they not but with for on at had said
  never always again only still would could know think remember wait leave promise harbour letter window morning lantern
  station winter garden river bridge mother stranger answer silence road door rain light quiet cold late small old strange
  careful honest tomorrow yesterday perhaps nothing everything café naïve isn't don't before after under behind`.split(
    /\s+/,
  );

/** Writes seeded nonsense, and counts its words. */
export class Pen {
  readonly dice: Dice;
  written = 0;

  constructor(seed: number) {
    this.dice = seeded(seed);
  }

  run(length: number): string {
    return Array.from({ length }, () => this.dice.pick(WORDS)).join(' ');
  }

  sentence(length: number): string {
    this.written += length;
    return this.run(length).replace(/^./, (letter) => letter.toUpperCase());
  }

  option(): string {
    return this.sentence(2 + this.dice.below(4));
  }

  line(): Beat {
    const { below, pick } = this.dice;
    const phrases = [{ words: this.sentence(3 + below(16)) }];
    return { kind: 'line', speaker: below(3) ? pick(CAST) : undefined, phrases };
  }
}
