/** One ending needs luck and a password, and one a second playthrough. The vault is shut, and the cellar is a trap. */
export const FERRY = `var trust = 0
var word = "none"
var persistent crossed = false

scene start
  > The ferry waits.
  choice
    * Help the pilot
      set trust = trust + 2
    * Look away
    * {if crossed} Wave like a regular
      > The pilot waves back.
      end regular "An Old Hand"
  choice
    * Go below
      jump cellar
    * {if trust >= 2} Take the wheel
      > The wheel is cold. Trust is {trust}.
      ask word "Password?"
      if word == "tern" and random(1, 50) == 37
        > The fog lifts.
        end lucky "Clear Water"
    * Stay on deck
  if trust > 5
    jump vault
  set crossed = true
  > The far bank comes.
  end across "The Far Bank"

scene cellar
  > It is dark.
  choice
    * {if trust >= 2} Call the pilot
      end rescued

scene vault
  > Gold.
  jump cellar
`;

export function lineOf(words: string): number {
  return FERRY.split('\n').findIndex((line) => line.includes(words)) + 1;
}
