import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { storyOf } from '../runtime/testing/scripts.ts';
import { programOf } from '../story/compiler/compile-story.ts';
import { components, distances, FAR, Flow } from './flow.ts';

test('a return leads to what follows the calls that it may end, and to no others', () => {
  const rest = ['scene one', '  jump two', 'scene two', '  return', 'scene three', '  return'];
  const flow = new Flow(programOf(storyOf(['call one', 'call three', 'call two', 'end'], ...rest)));
  const comebacks = (scene) => flow.successors[flow.node(scene, 1)].map((node) => flow.spot(node).line);
  expect(comebacks('two')).toEqual([2, 4]);
  expect(comebacks('three')).toEqual([3]);
  const toThree = flow.distancesTo([flow.node('three', 0)]);
  expect([toThree[flow.node('start', 2)], toThree[flow.node('start', 4)]]).toEqual([1, FAR]);
});

test('nodes share a part exactly when each reaches the other, and no edge leads to an earlier part', async () => {
  const graphs = fc.array(fc.array(fc.nat(7), { maxLength: 3 }), { minLength: 8, maxLength: 8 });
  const property = fc.property(graphs, (edges) => {
    const { partOf } = components(edges);
    const reaches = (from, to) => distances(edges, [from])[to] < FAR;
    for (const [one, nexts] of edges.entries()) {
      expect(nexts.filter((next) => partOf[next] < partOf[one])).toEqual([]);
      for (const other of edges.keys()) {
        expect(partOf[one] === partOf[other]).toBe(reaches(one, other) && reaches(other, one));
      }
    }
  });
  await fc.assert(property, { seed: 1 });
});
