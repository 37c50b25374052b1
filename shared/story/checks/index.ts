import type { SectionCheck, StoryCheck } from './check.ts';
import { deadEnd } from './dead-end.ts';
import { duplicateId } from './duplicate-id.ts';
import { duplicateLocalName, duplicateName } from './duplicate-name.ts';
import { missingAsset } from './missing-asset.ts';
import { syntax } from './syntax.ts';
import { startWithParameters, typeMismatch } from './type-mismatch.ts';
import { unknownCharacter } from './unknown-character.ts';
import { unknownScene, unknownStart } from './unknown-scene.ts';
import { unknownVariable } from './unknown-variable.ts';
import { unreachableScene } from './unreachable-scene.ts';
import { unusedAsset } from './unused-asset.ts';
import { unusedVariable } from './unused-variable.ts';

export const SECTION_CHECKS: SectionCheck[] = [
  syntax,
  unknownScene,
  unknownCharacter,
  unknownVariable,
  typeMismatch,
  duplicateLocalName,
  deadEnd,
  missingAsset,
];

export const STORY_CHECKS: StoryCheck[] = [
  unknownStart,
  startWithParameters,
  duplicateName,
  duplicateId,
  unreachableScene,
  unusedVariable,
  unusedAsset,
];
