; Where two patterns capture one node, the first wins.
(comment) @comment
(id) @id
(escape) @escape
(chapter (text) @heading)
(dialogue speaker: (_) @speaker)
(character name: (_) @speaker)
(show name: (_) @speaker)
(hide name: (_) @speaker)
(_ pose: (_) @pose)
(_ asset: (_) @asset)
(character sprites: (_) @asset)
(scene name: (_) @scene)
(label name: (_) @scene)
(end name: (_) @scene)
(_ place: (identifier) @scene)
(place (identifier) @scene)
(function name: (_) @function)
(_ transition: (_) @constant)
(show position: (identifier) @constant)
(effect effect: (_) @constant)
(boolean) @constant
(identifier) @variable
(number) @number
(string) @string
(template ["\"" (text)] @string)

[
  (mark) (tag_value) "]" "|" "[b]" "[/b]" "[i]" "[/i]" "[u]" "[/u]" "[color=" "[/color]" "[ruby=" "[/ruby]"
  "[if" "[else]" "[/if]" "[sequence]" "[/sequence]" "[cycle]" "[/cycle]" "[shuffle]" "[/shuffle]"
] @markup

(narration ">" @keyword)
(continuation "+" @keyword)
(option "*" @keyword)
[
  (choice) (return) "chapter" "character" "color" "sprites" "var" "persistent" "scene" "title" "once" "if" "elif" "else"
  "label" "jump" "call" "end" "set" "ask" "background" "show" "hide" "at" "with" "music" "ambience" "stop" "fade"
  "sound" "effect" "wait" "and" "or" "not"
] @keyword

["=" "+=" "-=" "+" "-" "*" "/" "%" "==" "!=" "<" "<=" ">" ">=" "?"] @operator
["(" ")" "{" "}" ":" "," "."] @punctuation
