import * as fc from 'fast-check';

const WORDS = ['ash', 'birch', 'Cedar', 'elm grove', 'fir,', 'oak.', '"pine"', '-', '.', ', yew'];
const KNOTS = ['k1', 'k2', 'k3'];
const ITEMS = ['red', 'green', 'blue'];

/** ink stories that use most of the language and always come to a choice or an end. */
export const randomStories = fc.noBias(fc.integer()).map(storyFrom);

function storyFrom(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / (2 ** 32 / count));
  };
  const pick = (items) => items[below(items.length)];
  const one = (...ways) => pick(ways)();
  const maybe = (odds, write) => (below(odds) === 0 ? write() : '');
  const some = (least, most, write) => Array.from({ length: least + below(most - least + 1) }, write);
  const [glues, threads, lists] = [below(2) === 0, below(4) === 0, below(3) === 0];
  const [prints, countsChoices] = [below(3) === 0, below(4) === 0];
  const places = [...KNOTS, 'k2.s'];
  /** What the flow that is being written may call, and where it may divert without a pick. */
  let [functions, tunnels, later, locals, knot] = [[], [], [], [], ''];
  let labels = 0;

  // A name in brackets would be a list.
  const grouped = (text) => (text.includes(' ') ? `(${text})` : text);
  const number = (depth = 2) =>
    depth === 0 || below(2)
      ? pick(['0', '1', '2', '3', 'a', 'b', 'TWO', ...locals])
      : one(
          () => `(${number(depth - 1)} ${pick(['+', '-', '*'])} ${number(depth - 1)}) % 7`,
          () => `MAX(${number(depth - 1)}, 0) / 2`,
          () => pick(places),
          () => `${grouped(test(depth - 1))} + 0`,
          () => (functions.includes('sum') ? `${pick(['sum', 'bump', 'twice'])}(${number(depth - 1)})` : 'a'),
          () => pick(['TURNS()', `TURNS_SINCE(-> ${pick(places)})`]),
          () => (lists ? `${pick(['LIST_COUNT', 'LIST_VALUE'])}(${list(1)})` : 'b'),
        );
  const list = (depth) =>
    depth === 0 || below(2)
      ? pick(['paint', 'paint', 'paint', ...ITEMS, '(red, blue)'])
      : one(
          () => `(${list(depth - 1)} ${pick(['+', '-', '^'])} ${list(depth - 1)})`,
          () => `(paint ${pick(['+', '-'])} 1)`,
          () => `${pick(['LIST_MIN', 'LIST_MAX'])}(${list(depth - 1)})`,
        );
  const test = (depth = 2) =>
    depth === 0
      ? pick(['flag', 'not flag', 'a', ...places])
      : one(
          () => `${number(depth - 1)} ${pick(['<', '>', '==', '!=', '>='])} ${number(depth - 1)}`,
          () => `${grouped(test(depth - 1))} ${pick(['and', 'or'])} ${grouped(test(depth - 1))}`,
          () => (lists ? `${list(1)} ${pick(['?', '!?', '==', '<', '>='])} ${list(1)}` : 'name == "ash"'),
          () => test(0),
        );
  const piece = (depth) =>
    depth === 0 || below(3)
      ? pick(WORDS.slice(0, 7))
      : one(
          () => `{${number()}}`,
          () => pick(['{name}', '{flag}', lists ? `{${list(1)}}` : 'ash']),
          () => `{${test()}:${words(depth - 1)}${maybe(2, () => `|${words(depth - 1)}`)}}`,
          () =>
            `{${pick(['stopping:', '&', '!'])}${some(2, 3, () => maybe(1 + below(2), () => words(depth - 1))).join('|')}}`,
          () => (prints && functions.includes('say') ? `{say(${number(0)})}` : 'elm'),
        );
  const words = (depth = 2) => some(1, 3, () => piece(depth) + pick(['', ' ', ' '])).join('');
  const glue = () => (glues ? maybe(5, () => pick(['<>', '<> ', ' <>', `<>${pick(WORDS)}`])) : '');
  const divert = (to) => {
    const place = pick([...to, ...to, 'END']);
    return `-> ${place}${place === 'k3' ? `(${number(1)})` : ''}`;
  };
  const block = (depth) => some(1, 2, () => statement(depth - 1)).join('\n');
  const statement = (depth = 2) =>
    depth === 0 || below(2)
      ? glue() + words() + glue()
      : one(
          () => `~ ${pick(['a', 'b', ...locals])} ${pick(['=', '+=', '-='])} ${number()}`,
          () => pick([`~ flag = not ${grouped(test())}`, `~ name = "${pick(['ash', 'fir', '{a}x'])}"`, '~ a++']),
          () => (lists ? `~ paint ${pick(['=', '+=', '-='])} ${list(2)}` : words()),
          () => `{${test()}:\n${block(depth)}\n${maybe(2, () => `- else:\n${block(depth)}\n`)}}`,
          () =>
            `{${number()}:\n- 0: ${block(depth)}\n- 1: ${block(depth)}\n${maybe(2, () => `- else: ${block(depth)}\n`)}}`,
          () => `{${pick(['stopping', 'cycle', 'once'])}:\n- ${block(depth)}\n- ${block(depth)}\n}`,
          () => (functions.includes('raise') ? `~ raise(${pick(['a', 'b', ...locals])})` : words()),
          () => (tunnels.length > 0 ? `${maybe(2, words)}-> ${pick(tunnels)} ->` : words()),
          () => (later.length > 0 ? `{${test()}: ${divert(later)}}` : words()),
          () => (threads && later.length > 0 ? '<- aside' : words()),
        );
  const label = () =>
    maybe(3, () => {
      places.push(`${knot}.l${++labels}`);
      return `(l${labels}) `;
    });
  const choice = (level, targets) => {
    const bullet = pick(['* ', '* ', '+ ']).repeat(level);
    const head =
      bullet + label() + maybe(3, () => `{${pick([test(), test(), countsChoices ? 'CHOICE_COUNT() < 2' : 'a'])}} `);
    const text = one(
      () => `oak ${words(1)}`,
      () => `[oak ${words(1)}]`,
      () => `fir ${words(1)}[${maybe(2, () => words(1))}]${words(1)}`,
    );
    const end = targets.length > 0 ? maybe(3, () => `${maybe(2, words)}${divert(targets)}`) : '';
    const inner = level < 3 && !end && below(4) === 0 ? weave(level + 1, targets) : [];
    return [head + text, ...some(0, 2, () => statement()), end, ...inner].join('\n');
  };
  const weave = (level, targets) =>
    some(1, 2, (_, at) => [
      ...(at > 0 ? [`${'- '.repeat(level)}${label()}\n${statement()}`] : []),
      maybe(
        level === 1 && targets.length > 0 ? 8 : 1e9,
        () => `{${test()}:\n${maybe(2, words)}\n+ [elm] ${divert(targets)}\n}`,
      ),
      ...some(1, 3, () => choice(level, targets)),
      maybe(3, () => `${pick(['* ', '+ ']).repeat(level)}->\n${statement()}`),
    ])
      .flat()
      .concat(level === 1 || below(2) ? `${'- '.repeat(level)}${label()}\n${statement()}` : []);
  const flow = (name, onward, end) => {
    [knot, later] = [name, onward];
    const opening = some(0, 3, () => statement());
    // A fallback could go round without a pick, so only a sticky option leads back.
    const middle = below(4) ? weave(1, onward) : [];
    const back = onward.length > 0 || name === 'k3' ? maybe(2, () => `+ [back] ${divert(places)}\n+ [on]\n-`) : '';
    return [...opening, ...middle, back, end()].join('\n');
  };

  locals = ['n'];
  const helpers = [
    `=== function say(n)\n${some(1, 3, () => statement(1)).join('\n')}`,
    '=== function twice(n)\n~ return n * 2',
    '=== function bump(n)\n~ a = (a + n) % 5\n~ return a',
    '=== function sum(n)\n{n <= 0 or n > 5:\n~ return 0\n}\n~ temp half = n / 2\n~ return sum(n - 1) + sum(half) + half',
    `=== function raise(ref n)\n~ n++\n${maybe(2, () => '~ b = n')}`,
  ];
  [functions, locals] = [['say', 'sum', 'raise'], []];
  const tunnel = flow('t', [], () => pick(['->->', '->->', '{flag: ->-> k3(1)}\n->->']));
  // The labels of a tunnel may be counted, but not diverted to.
  places.length = 4;
  const aside = `${maybe(2, words)}\n* oak ${words(0)}\n${divert(['k3'])}\n+ {${test()}} [fir] ${divert(['k2'])}`;
  tunnels = ['t'];
  const k1 = flow('k1', ['k2', 'k2.s', 'k3'], () => divert(['k2', 'k2.s']));
  const k2 = flow('k2', ['k2.s', 'k3'], () => divert(['k2.s']));
  const s = flow('k2.s', ['k3'], () => divert(['k3']));
  [locals, tunnels] = [['n'], []];
  const k3 = flow('k3', [], () => '-> END');
  return [
    'CONST TWO = 2\nVAR a = 0\nVAR b = TWO\nVAR flag = false\nVAR name = "ash"\nLIST paint = red, (green), blue\n-> k1',
    `=== k1\n${k1}\n=== k2\n${k2}\n= s\n${s}\n=== k3(n)\n${k3}\n=== t\n${tunnel}\n=== aside\n${aside}`,
    ...helpers,
  ].join('\n');
}
