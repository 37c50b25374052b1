import type { Spot } from '../../shared/prover/proof.ts';
import type { Program } from '../../shared/prover/route.ts';
import type { CompiledScene, Header } from '../../shared/runtime/program.ts';
import type { Location } from '../../shared/story/answers.ts';

/** A compiled story in shared memory, so that the main thread passes it on without copying it. */
export interface Parcel {
  /** The same only for the same contents. */
  stamp: string;
  /** JSON of `Contents`. */
  bytes: Uint8Array;
}

interface Contents {
  header: Header;
  scenes: CompiledScene[];
  /** Where each of the scenes begins. */
  locations: Location[];
}

export interface LocatedProgram extends Program {
  locationOf: (spot: Spot) => Location;
}

export function unpack({ bytes }: Parcel): LocatedProgram {
  const { header, scenes, locations } = JSON.parse(new TextDecoder().decode(bytes)) as Contents;
  const beginnings = new Map(scenes.map(({ name }, at) => [name, locations[at]!]));
  return {
    header,
    scenes: new Map(scenes.map((scene) => [scene.name, scene])),
    locationOf({ scene, line }) {
      const beginning = beginnings.get(scene);
      return beginning ? { file: beginning.file, line: beginning.line + line } : { file: 'greenroom.json', line: 1 };
    },
  };
}
