import { Rows3 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { neighbour } from '../../shared/cards/blocks.ts';
import { useCast } from '../cast/use-cast.ts';
import { useOpenText } from '../editor/open-text.ts';
import { parser } from '../parser.ts';
import { Button, ContextMenu, EmptyState } from '../ui/index.ts';
import { CardList } from './card-list.tsx';
import { cardElement, caretLine, useCards } from './cursor.ts';
import { addScene, cardOffers, speakerOffers } from './offers.ts';
import { cardEntries } from './operations.ts';
import { Picker } from './picker.tsx';
import './cards.css';

export function Cards(): ReactNode {
  const text = useOpenText((open) => open.text);
  const popup = useCards((state) => state.popup);
  const { characters } = useCast();
  useEffect(() => useCards.setState({ cast: characters }), [characters]);
  useEffect(() => () => useCards.setState({ popup: undefined, anchor: undefined }), []);

  if (!text) return null;
  if (!neighbour({ text, parser }, 0, 1)) {
    return (
      <EmptyState icon={Rows3} title="This chapter is empty">
        <p>Writing begins in a scene.</p>
        <Button onPress={addScene}>Add the first scene</Button>
      </EmptyState>
    );
  }
  return (
    <div className="cards">
      <CardList text={text} />
      {popup === 'insert' && <Picker label="Add a card" offers={cardOffers} />}
      {popup === 'speaker' && <Picker label="Who speaks? Type a new name to add one" offers={speakerOffers} />}
      {popup === 'menu' && (
        <ContextMenu
          label="Card"
          entries={cardEntries()}
          anchor={{ current: cardElement(caretLine()) }}
          onClose={() => useCards.setState({ popup: undefined })}
        />
      )}
    </div>
  );
}
