import { basename, isAbsolute } from 'node:path';
import type { CheckerSettings, checkersRequests, ListedChecker } from '../../shared/contract/checkers.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import { fileKey } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { offer } from '../checkers/offer.ts';
import { BUILT_IN } from '../checkers/table.ts';
import type { Desk } from './desk.ts';
import { readSetting, saveSetting } from './settings.ts';

export function checkersHandlers(desk: Desk): Handlers<typeof checkersRequests> {
  function apply(): void {
    const { own, off } = readSetting(desk.db, 'checkers');
    desk.current?.checkers.use([...BUILT_IN, ...own].filter(({ name }) => !off.includes(name)));
  }

  function list(): ListedChecker[] {
    const { own, off } = readSetting(desk.db, 'checkers');
    return [...BUILT_IN, ...own].map((checker) => {
      const offered = offer(checker, desk.current?.root);
      const lack = 'lack' in offered ? offered.lack : undefined;
      return { ...checker, isOwn: own.includes(checker), isOn: !off.includes(checker.name), lack };
    });
  }

  function change(changed: (settings: CheckerSettings) => CheckerSettings): ListedChecker[] {
    saveSetting(desk.db, 'checkers', changed(readSetting(desk.db, 'checkers')));
    apply();
    return list();
  }

  desk.on('project', apply);
  apply();

  return {
    checkers: list,
    addChecker(checker) {
      const { name, program } = checker;
      if (list().some((other) => fileKey(other.name) === fileKey(name)))
        throw new Refusal(`There is a checker called ${name} already. Choose another name.`);
      if (!isAbsolute(program) && basename(program) !== program)
        throw new Refusal(`Give the program’s name alone or its whole path, not "${program}".`);
      return change(({ own, off }) => ({ own: [...own, checker], off: without(off, name) }));
    },
    removeChecker: ({ name }) => change(({ own, off }) => ({ own: own.filter((one) => one.name !== name), off })),
    switchChecker: ({ name, isOn }) =>
      change(({ own, off }) => ({ own, off: isOn ? without(off, name) : [...off, name] })),
  };
}

function without(names: readonly string[], name: string): string[] {
  return names.filter((other) => other !== name);
}
