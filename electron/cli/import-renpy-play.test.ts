import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder } from '../project/testing/projects.ts';
import { greenroomJson } from './testing/greenroom.ts';

/** What a reader sees of a script that must come over whole. */
function played(script: string, choices: number[] = []) {
  const dir = join(makeFolder(), 'story');
  expect(greenroomJson('import', makeFolder({ 'script.rpy': script }), dir).skipped).toEqual([]);
  expect(greenroomJson('check', dir).status).toBe(0);
  const { steps } = greenroomJson('play', dir, ...(choices.length > 0 ? ['--choices', choices.join()] : []));
  return steps.map(
    ({ speaker, text, options, type }) => options?.join('|') ?? (speaker ? `${speaker}: ${text}` : (text ?? type)),
  );
}

test('labels take arguments and give results as they do in Python', () => {
  const script = `
default day = 2
label start:
    call greet("Ann") from _first
    call greet(times=3, who="Bo")
    if _return > 5:
        "Got [_return]."
    call weather
    $ sky = _return
    "[sky!u]."
    jump expression "day" + str(day)
label greet(who, times=1):
    "[who] x[times]"
    return times * 2
label weather:
    if day == 2:
        jump rain
    return "sun"
label rain:
    return "rain"
label day1:
    "One."
label day2:
    "Two."
label last(word="Done"):
    "[word]."
`;
  expect(played(script)).toEqual(['Ann x1', 'Bo x3', 'Got 6.', 'RAIN.', 'Two.', 'Done.', 'end']);
});

test('a label that runs off the end of its file returns None, and not what it returned before', () => {
  const script = `
label start:
    call find(True)
    "[_return]"
    call find(False)
    "[_return]"
    return
label find(lucky):
    if lucky:
        return "key"
`;
  expect(played(script)).toEqual(['key', 'None', 'end']);
});

test('None, formatting and arithmetic give what Python gives', () => {
  const script = `
define base = 4
default total = base * 2
default pet = None
default vote = None
default stats = {"luck": 1, "wit": 2}
default hero.title = "dr"
label start:
    "[pet] [vote] [total] [persistent.won]"
    if vote == False or pet:
        "Never."
    $ vote = False
    $ pet = "cat"
    $ persistent.won = True
    if vote is not None and not vote:
        "[pet!c] [vote]"
    $ stats["luck"] += vote + 2
    $ line = "%s has %d%%" % (pet, stats["luck"]) + f" {total // 3}" + " {1}{0}".format("a", hero.title)
    $ halves = str(round(total * 0.3125)) + str(round(3.5)) + str(int(-1.5)) + str(-total % 3)
    "[line] [halves] [hero.title!u]"
    if "at" in pet and pet in ("dog", "cat") and len(pet) == 3:
        "Yes."
`;
  expect(played(script)).toEqual(['None None 8 None', 'Cat False', 'cat has 3% 2 dra 24-11 DR', 'Yes.', 'end']);
});

test('a list counts what it holds, and a menu set can be emptied', () => {
  const script = `
default bag = ["key"]
default asked = set()
label start:
    $ bag.append("key")
    $ bag.append("map")
    $ bag.remove("key")
    if "key" in bag and "rope" not in bag:
        "[len(bag)] things."
    menu talk:
        set asked
        "Who's there?":
            jump talk
        "Forget it.":
            $ asked = set()
            jump talk
        "Go" if len(asked) == 1:
            pass
`;
  const [all, later] = ["Who's there?|Forget it.", 'Forget it.|Go'];
  expect(played(script, [1, 1, 1, 2])).toEqual(['2 things.', all, later, all, later, 'end']);
});

test('speakers take their names and frames from their kind, or from a variable', () => {
  const script = `
default alias = "Stranger"
define quoted = Character(None, what_prefix="«", what_suffix="»")
define ann = Character("Ann", kind=quoted, who_suffix="!")
define bo = Character("Bo", kind=nvl)
define who = DynamicCharacter("alias")
label start:
    ann "Hi."
    nvl clear
    who "Hm."
    $ alias = bo.name
    who "Me."
    $ guide = bo
    guide "[bo] again."
`;
  expect(played(script)).toEqual(['Ann!: «Hi.»', 'Stranger: Hm.', 'Bo: Me.', 'Bo: Bo again.', 'end']);
});
