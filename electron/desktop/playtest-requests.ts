import { ChangeSet } from '@codemirror/state';
import type { playtestRequests } from '../../shared/contract/playtest.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import { UNNAMED } from '../../shared/playtest/report.ts';
import { expecting } from '../../shared/playtest/story-tests/test-file.ts';
import type { Edit } from '../../shared/project/change.ts';
import { fileKey, kindOf, stemOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Project } from '../project/project.ts';
import { runJob } from '../prover/run-job.ts';
import { runStoryTests } from '../prover/story-tests.ts';
import type { Desk } from './desk.ts';
import { commitPlan } from './writer-change.ts';

export function playtestHandlers(desk: Desk): Handlers<typeof playtestRequests> {
  let running: AbortController | undefined;
  desk.on('project', () => running?.abort());

  return {
    async playtest(options) {
      running?.abort();
      const { signal } = (running = new AbortController());
      try {
        return await runJob(desk.project.story, 'playtest', options, {
          signal,
          onProgress: (progress) => desk.push('playtestProgress', progress),
        });
      } catch (error) {
        if (signal.aborted) return undefined;
        throw error;
      }
    },
    cancelPlaytest: () => running?.abort(),
    runStoryTests: () => runStoryTests(desk.project),
    async saveStoryTest(route) {
      const { project } = desk;
      const { text, ending = UNNAMED } = await project.story.testOfRoute(route);
      const stem = ending === UNNAMED ? 'Route' : `Route to ${ending.slice(0, 40)}`;
      let name = stem;
      for (let count = 2; testNamed(project, name); count++) name = `${stem} ${count}`;
      commit(project, `Add the test ${name}`, [{ kind: 'create', file: fileOf(name), text }]);
      return name;
    },
    changeStoryTest({ file, name, ...expectations }) {
      const { project } = desk;
      const before = textOf(project, file);
      const to = name.trim() === stemOf(file) ? file : fileOf(name);
      if (kindOf(to) !== 'test') throw new Refusal('Give the test a name without / \\ or :, and no dot at its start.');
      if ((testNamed(project, name) ?? file) !== file)
        throw new Refusal(`There is a test called "${name.trim()}" already. Choose another name.`);
      const insert = expecting(before, expectations);
      commit(project, `Change the test ${stemOf(file)}`, [
        { kind: 'edit', file, changes: ChangeSet.of({ from: 0, to: before.length, insert }, before.length) },
        ...(to === file ? [] : [{ kind: 'rename' as const, file, to }]),
      ]);
    },
    removeStoryTest({ file }) {
      textOf(desk.project, file);
      commit(desk.project, `Remove the test ${stemOf(file)}`, [{ kind: 'delete', file }]);
    },
  };
}

function fileOf(name: string): string {
  return `tests/${name.trim().normalize()}.route`;
}

function testNamed(project: Project, name: string): string | undefined {
  return project.files('test').find((file) => fileKey(file) === fileKey(fileOf(name)));
}

function textOf(project: Project, file: string): string {
  if (!project.files('test').includes(file)) throw new Refusal(`There is no test ${file} any more.`);
  return project.text(file)!.toString();
}

function commit(project: Project, label: string, edits: Edit[]): void {
  commitPlan(project, label, { version: project.version, edits });
}
