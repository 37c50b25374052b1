const MARK = / +<- ([a-z-]+)$/;

/** The lines of a case, without its margin and its marks. */
export function scriptOf(text: string): string[] {
  return text
    .split('\n')
    .slice(1)
    .map((line) => line.slice(4).replace(MARK, ''));
}

export function faultsMarkedIn(text: string): string[] {
  return text
    .split('\n')
    .flatMap((line) => (MARK.test(line) ? [`${MARK.exec(line)![1]} at ${line.replace(MARK, '').trim()}`] : []));
}

/** Stories worked out by hand. An arrow marks each line that must be reported, and no other may be. */
export const CASES: Record<string, string> = {
  'a hub of once options runs dry': `
    scene start
      choice  <- no-options
        * {once} Ask
        * {once} Listen
      jump start`,
  'an else saves a hub': `
    scene start
      choice
        * {once} Ask
        * {once} Listen
        * {else}
          end
      jump start`,
  'an else behind an option that is always there never runs': `
    scene start
      choice
        * Ask
        * {else}
          > Silence.  <- unreachable-line
      end`,
  'two flags that exclude each other shut a block, which is reported once': `
    var left = false
    var right = false
    scene start
      choice
        * Left
          set left = true
        * Right
          set right = true
      if left and right
        > Both.  <- unreachable-line
        if left
          > Still both.
      end`,
  'an option that is never on offer is reported without its body, but with its ending': `
    var gold = 0
    scene start
      set gold += random(1, 3)
      choice
        * Walk
        * {if gold > 3} Ride  <- impossible-option
          > A fine horse.
          end rider  <- unreachable-ending
      end walker`,
  'a loop that a reader may stay in but can leave is fine': `
    scene start
      choice
        * Stay
          jump start
        * Go
          end`,
  'a door that locks for good traps the reader': `
    var locked = false
    scene start
      label room  <- endless-loop
      choice
        * Lock the door
          set locked = true
        * {if not locked} Leave
          end
      jump .room`,
  'a trap is reported at the loop that the reader really goes round': `
    var always = true
    scene start
      jump cell
    scene cell
      label pacing  <- endless-loop
      choice
        * {if always} Pace
        * {once} Shout
          set always = always
        * {else}
          jump start  <- unreachable-line
      jump .pacing`,
  'a counter that only grows passes any threshold, and never comes back': `
    var days = 0
    scene start
      set days += 1
      if days > 200
        end old
      if days < 1
        end young  <- unreachable-ending
      jump start`,
  'a counter that rises and falls without bound is followed': `
    var mood = 0
    scene start
      choice
        * Smile
          set mood += 1
        * Frown
          set mood -= 1
        * {if mood == -20} Storm out
          end angry
        * Leave
          end calm
      jump start`,
  'fractions add up as they do in play': `
    var share = 0.1
    scene start
      set share += 0.2
      if share == 0.3
        > Exactly.  <- unreachable-line
      end`,
  'visits count scenes and labels': `
    scene start
      label again
      if visits(start) > 1
        > Back at the start.  <- unreachable-line
      if visits(.again) < 3
        jump .again
      if not visited(.again)
        end lost  <- unreachable-ending
      end`,
  'a call comes back to its own caller': `
    var told = false
    scene start
      call aside
      if told
        > Too early.  <- unreachable-line
      set told = true
      call aside
      end
    scene aside
      > Meanwhile.
      return`,
  'a parameter can divide by zero': `
    scene start
      call share(2)
      call share(random(0, 1))
      end
    scene share(among)
      > Each gets {12 / among}.  <- runtime-error
      return`,
  'recursion that counts down returns': `
    scene start
      call fall(5)
      end
    scene fall(floors)
      if floors < 0
        > The cellar.  <- unreachable-line
      if floors > 0
        call fall(floors - 1)
      return`,
  'calls that nest for ever fail': `
    scene start
      choice
        * Dream
          call start  <- runtime-error
        * Wake
      end`,
  'each draw in a guard is its own': `
    scene start
      choice  <- no-options
        * {if random(1, 2) == 1} Heads
        * {if random(1, 2) == 2} Tails
      end`,
  'one draw in a thousand is found': `
    scene start
      > You win {100 / (random(1, 1000) - 777)}.  <- runtime-error
      end`,
  'a range can be empty': `
    var most = 1
    scene start
      choice
        * Spend
          set most -= 1
        * Save
      > You roll {random(1, most)}.  <- runtime-error
      end`,
  'a later turn of a sequence fails': `
    var none = 0
    scene start
      > [sequence]Once|Twice|{1 / none}[/sequence]  <- runtime-error
      choice
        * Again
          jump start
        * Stop
          end`,
  'a reader can type the right answer, but not a blank': `
    var word = "nothing"
    scene start
      ask word "Door a or door b?"
      if word == "b"
        end inside
      if word == ""
        end mute  <- unreachable-ending
      end outside`,
  'a third playthrough opens an ending': `
    var persistent runs = 0
    var forgotten = false
    scene start
      if forgotten
        > Again?  <- unreachable-line
      if runs >= 2
        end truth
      set runs += 1
      set forgotten = true
      end`,
  'a playthrough that is left half way leaves its persistent variables': `
    var persistent busy = false
    scene start
      if busy
        end interrupted
      set busy = true
      > Do not stop now.
      set busy = false
      end`,
};
