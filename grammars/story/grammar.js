// The grammar knows lines, not blocks: every line parses alone, and shared/story/nesting.ts reads the indentation.

const NAME = /[\p{XID_Start}_][\p{XID_Continue}\u200c\u200d]*/;
// Whatever else a file's stem may be without quotes: `01`, `rain-on-glass`, `theme.v2`.
const FILE_NAME =
  /[0-9][\p{XID_Continue}\u200c\u200d]*|[\p{XID_Continue}\u200c\u200d]+[-.'’+&][-.'’+&\p{XID_Continue}\u200c\u200d]*/;

const OPERATORS = [['or'], ['and'], [], ['==', '!=', '<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];
const NOT = 3;
const NEGATION = 7;

const list = (item) => seq('(', optional(seq(item, repeat(seq(',', item)))), ')');
const maybe = (name, rule) => optional(field(name, rule));

export default grammar({
  name: 'story',
  word: ($) => $.identifier,
  extras: () => [/[ \t\u00a0\u3000\ufeff]/],
  externals: ($) => [$._dialogue_ahead, $._guard_ahead, $.text, $._bar, $._recovering],
  inline: ($) => [$._expression, $._part, $._file, $._prose_line, $._command],

  rules: {
    source: ($) => seq(repeat(seq(optional($._line), /\r\n?|\n/)), optional($._line)),

    _line: ($) =>
      choice(seq($._prose_line, optional($.id)), seq($._command, optional($.id), optional($.comment)), $.comment),

    _prose_line: ($) => choice($.dialogue, $.narration, $.title, $.continuation, $.option, $.chapter),

    // prettier-ignore
    _command: ($) => choice(
      $.character, $.var, $.scene, $.choice, $.if, $.elif, $.else, $.label, $.jump, $.call, $.return, $.end, $.set,
      $.ask, $.background, $.show, $.hide, $.music, $.ambience, $.sound, $.effect, $.wait,
    ),

    // Declarations

    chapter: ($) => seq('chapter', repeat1(field('title', choice($.text, $.escape, alias(choice('[', '{'), $.text))))),
    character: ($) =>
      seq(
        'character',
        field('name', $.identifier),
        maybe('shown', $.template),
        optional(choice(seq($._color, optional($._sprites)), seq($._sprites, optional($._color)))),
      ),
    _color: ($) => seq('color', field('color', $.string)),
    _sprites: ($) => seq('sprites', field('sprites', $._file)),
    var: ($) =>
      seq(
        'var',
        choice(
          field('name', choice($.identifier, alias('persistent', $.identifier))),
          seq(field('persistent', 'persistent'), field('name', $.identifier)),
        ),
        '=',
        field('value', $._expression),
      ),
    scene: ($) => seq('scene', field('name', $.identifier), optional(list(field('parameter', $.identifier)))),

    // Prose

    dialogue: ($) =>
      seq(
        $._dialogue_ahead,
        field('speaker', $.identifier),
        optional(seq('(', field('pose', $._file), ')')),
        ':',
        maybe('prose', $.prose),
      ),
    narration: ($) => seq('>', maybe('prose', $.prose)),
    title: ($) => seq('title', field('prose', $.prose)),
    continuation: ($) => seq('+', maybe('prose', $.prose)),

    prose: ($) => repeat1($._part),
    _part: ($) => choice($.text, $.escape, $.interpolation, $.style, $.mark, $.branch, $.variation),
    escape: () => /\\[^\r\n]/,
    interpolation: ($) => seq('{', field('value', $._expression), '}'),
    mark: () => choice('[br]', '[pause]', '[join]'),
    style: ($) =>
      choice(
        ...['b', 'i', 'u'].map((tag) => seq(`[${tag}]`, maybe('prose', $.prose), `[/${tag}]`)),
        ...['color', 'ruby'].map((tag) =>
          seq(`[${tag}=`, field('value', $.tag_value), ']', maybe('prose', $.prose), `[/${tag}]`),
        ),
      ),
    tag_value: () => token.immediate(prec(1, /([^\]\\\r\n]|\\[^\r\n])+/)),
    branch: ($) =>
      seq(
        alias(/\[if[ \t]/, '[if'),
        field('condition', $._expression),
        ']',
        maybe('when_true', $.prose),
        optional(seq('[else]', maybe('when_false', $.prose))),
        '[/if]',
      ),
    variation: ($) =>
      choice(
        ...['sequence', 'cycle', 'shuffle'].map((tag) =>
          seq(`[${tag}]`, optional($.prose), repeat(seq(alias($._bar, '|'), optional($.prose))), `[/${tag}]`),
        ),
      ),
    template: ($) => seq('"', repeat(choice(alias($._quoted_text, $.text), $.escape, $.interpolation)), '"'),
    _quoted_text: () => token.immediate(prec(1, /[^"\\{\r\n]+/)),

    // Flow

    choice: () => 'choice',
    option: ($) =>
      seq(
        '*',
        choice(
          seq(optional($._guard), field('prose', $.prose)),
          seq($._guard_ahead, '{', field('fallback', 'else'), '}', maybe('prose', $.prose)),
        ),
      ),
    _guard: ($) =>
      seq($._guard_ahead, '{', choice(seq(field('once', 'once'), optional($._condition)), $._condition), '}'),
    _condition: ($) => seq('if', field('condition', $._expression)),
    if: ($) => $._condition,
    elif: ($) => seq('elif', field('condition', $._expression)),
    else: () => 'else',
    label: ($) => seq('label', field('name', $.identifier)),
    jump: ($) => seq('jump', $._target),
    call: ($) => seq('call', $._target),
    _target: ($) =>
      seq(field('place', choice($.identifier, $.place)), optional(list(field('argument', $._expression)))),
    place: ($) => seq(maybe('scene', $.identifier), '.', field('label', $.identifier)),
    return: () => 'return',
    end: ($) => seq('end', maybe('name', $.identifier), maybe('title', $.string)),
    set: ($) =>
      seq(
        'set',
        field('variable', $.identifier),
        field('operator', choice('=', '+=', '-=')),
        field('value', $._expression),
      ),
    ask: ($) => seq('ask', field('variable', $.identifier), field('prompt', $.template)),

    // Staging

    background: ($) => seq('background', field('asset', $._file), optional($._transition)),
    show: ($) =>
      seq(
        'show',
        field('name', $._file),
        maybe('pose', $._file),
        optional(seq('at', field('position', choice($.identifier, $.percentage)))),
        optional($._transition),
      ),
    hide: ($) => seq('hide', field('name', $._file), optional($._transition)),
    _transition: ($) => seq('with', field('transition', $.identifier), maybe('seconds', $.number)),
    music: ($) => seq('music', $._track),
    ambience: ($) => seq('ambience', $._track),
    _track: ($) => seq(choice('stop', field('asset', $._file)), optional(seq('fade', field('fade', $.number)))),
    sound: ($) => seq('sound', field('asset', $._file)),
    effect: ($) => seq('effect', field('effect', $.identifier)),
    wait: ($) => seq('wait', maybe('seconds', $.number)),
    _file: ($) => choice($.identifier, $.file_name, $.string),
    percentage: ($) => seq(optional('-'), $.number, '%'),

    // Expressions

    _expression: ($) =>
      choice($.number, $.string, $.boolean, $.identifier, $.group, $.unary, $.binary, $.conditional, $.function),
    group: ($) => seq('(', field('value', $._expression), ')'),
    unary: ($) =>
      choice(
        prec(NOT, seq(field('operator', 'not'), field('operand', $._expression))),
        prec(NEGATION, seq(field('operator', '-'), field('operand', $._expression))),
      ),
    binary: ($) =>
      choice(
        ...OPERATORS.flatMap((operators, level) =>
          operators.map((operator) =>
            prec.left(
              level + 1,
              seq(field('left', $._expression), field('operator', operator), field('right', $._expression)),
            ),
          ),
        ),
      ),
    conditional: ($) =>
      prec.right(
        seq(
          field('condition', $._expression),
          '?',
          field('when_true', $._expression),
          ':',
          field('when_false', $._expression),
        ),
      ),
    function: ($) => seq(field('name', $.identifier), list(field('argument', choice($._expression, $.place)))),

    boolean: () => choice('true', 'false'),
    number: () => /[0-9]+(\.[0-9]+)?|\.[0-9]+/,
    string: () => /"([^"\\\r\n]|\\[^\r\n])*"/,
    identifier: () => NAME,
    file_name: () => FILE_NAME,
    id: () => /\^[0-9A-Za-z]{6}/,
    comment: () => /\/\/[^\r\n]*/,
  },
});
