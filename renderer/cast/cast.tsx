import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ask } from '../bridge.ts';
import { EmptyState } from '../ui/index.ts';
import { LongList } from '../ui/long-list.tsx';
import { useAnswer } from '../use-answer.ts';
import { CharacterSheet } from './character-sheet.tsx';
import { Shelf } from './shelf.tsx';
import { askCast, change } from './use-cast.ts';
import { VariableSheet } from './variable-sheet.tsx';
import './cast.css';

export function Cast(): ReactNode {
  const cast = useAnswer(askCast);
  // By position, which a rename leaves alone.
  const [chosen, choose] = useState({ isVariable: false, at: 0 });
  if (!cast) return null;
  const { characters, variables } = cast;
  const isVariable = characters.length === 0 || (chosen.isVariable && variables.length > 0);
  const at = Math.min(chosen.at, (isVariable ? variables : characters).length - 1);

  async function add(request: 'addCharacter' | 'addVariable', name: string): Promise<void> {
    await change(() => ask(request, { name }));
    const isVariable = request === 'addVariable';
    choose({ isVariable, at: (isVariable ? variables : characters).length });
  }

  return (
    <div className="sheet-view cast">
      <div className="sheet-shelves">
        <Shelf title="Characters" noun="character" example="Captain Mira" onAdd={(name) => add('addCharacter', name)}>
          {characters.length === 0 && <p className="sheet-hint">Who speaks in this story?</p>}
          <LongList
            label="Characters"
            role="listbox"
            rows={characters}
            current={isVariable ? -1 : at}
            describe={(character) => ({
              onClick: () => choose({ isVariable: false, at: characters.indexOf(character) }),
              children: (
                <>
                  <span className="cast-dot" style={{ backgroundColor: character.color }} />
                  <span className="truncated" dir="auto">
                    {character.shownName || character.name}
                  </span>
                </>
              ),
            })}
          />
        </Shelf>
        <Shelf title="Variables" noun="variable" example="Trust" onAdd={(name) => add('addVariable', name)}>
          {variables.length === 0 && <p className="sheet-hint">What should the story remember?</p>}
          <LongList
            label="Variables"
            role="listbox"
            rows={variables}
            current={isVariable ? at : -1}
            describe={(variable) => ({
              onClick: () => choose({ isVariable: true, at: variables.indexOf(variable) }),
              children: (
                <span className="truncated" dir="auto">
                  {variable.name}
                </span>
              ),
            })}
          />
        </Shelf>
      </div>
      {at < 0 ? (
        <EmptyState icon={Users} title="Nobody is in the cast yet">
          Press + beside “Characters” to add someone who speaks, or beside “Variables” for something to remember.
        </EmptyState>
      ) : (
        <div className="sheet" key={at}>
          {isVariable ? <VariableSheet variable={variables[at]!} /> : <CharacterSheet character={characters[at]!} />}
        </div>
      )}
    </div>
  );
}
