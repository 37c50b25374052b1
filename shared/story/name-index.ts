import { factsOf, type Fact, type SectionFacts, type Topic } from './facts.ts';
import { NameList } from './name-list.ts';
import { SceneLinks } from './scene-links.ts';
import type { Section } from './section.ts';
import { WrittenIds } from './written-ids.ts';

const NONE: readonly Fact[] = [];
const ABSENT = Symbol('absent');

/** Stands for every name of a topic, in a dependency. */
const ANY_NAME = '*';

class Entries {
  readonly facts = new Map<string, Fact[]>();
  /** Names that more than one fact has. */
  readonly shared = new Set<string>();
  readonly dependents = new Map<string, Set<Section>>();
  /** From the first time that a name needs a suggestion. */
  listed?: NameList;

  /** Which of several facts comes first can change without an edit to either, so together they tell nothing. */
  gist(name: string): unknown {
    const facts = this.facts.get(name);
    return !facts ? ABSENT : facts.length === 1 ? facts[0]!.gist : undefined;
  }

  add(fact: Fact): void {
    const count = this.facts.get(fact.name)?.push(fact);
    if (count === 2) this.shared.add(fact.name);
    if (count !== undefined) return;
    this.facts.set(fact.name, [fact]);
    this.listed?.add(fact.name);
  }

  remove(fact: Fact): void {
    const facts = this.facts.get(fact.name)!;
    facts.splice(facts.indexOf(fact), 1);
    if (facts.length < 2) this.shared.delete(fact.name);
    if (facts.length > 0) return;
    this.facts.delete(fact.name);
    this.listed?.delete(fact.name);
  }
}

/** From each name to the sections that tell of it, and to those whose diagnostics depend on it. */
export class NameIndex {
  readonly ids = new WrittenIds();
  readonly #links = new SceneLinks();
  readonly #topics = new Map<Topic, Entries>();
  readonly #sections = new Map<Section, SectionFacts>();
  readonly #subscriptions = new Map<Section, Set<Section>[]>();
  readonly #remembered = new Map<string, { input: unknown; value: unknown }>();

  /** Keeps a conclusion from names alone until `input` or some name changes, which rewording a line never does. */
  remember<Value>(question: string, input: unknown, conclude: () => Value): Value {
    let known = this.#remembered.get(question);
    if (!known || known.input !== input) this.#remembered.set(question, (known = { input, value: conclude() }));
    return known.value as Value;
  }

  facts(topic: Topic, name: string): readonly Fact[] {
    return this.#entries(topic).facts.get(name) ?? NONE;
  }

  names(topic: Topic): MapIterator<string> {
    return this.#entries(topic).facts.keys();
  }

  /** Those that a mistyped name may mean. The section then depends on every name. */
  namesAround(section: Section, topic: Topic, typed: string): string[] {
    this.depend(section, topic, ANY_NAME);
    return (this.#entries(topic).listed ??= new NameList(this.names(topic))).around(typed);
  }

  sharedNames(topic: Topic): ReadonlySet<string> {
    return this.#entries(topic).shared;
  }

  sections(): MapIterator<Section> {
    return this.#sections.keys();
  }

  leadsTo(section: Section): ReadonlySet<string> {
    return this.#sections.get(section)!.leadsTo;
  }

  /** The scenes that nothing leads to from the start, or would not `without` one. A broken line may lead to any it names. */
  unreachedFrom(start: string, without?: string): string[] {
    return this.#links.unreachedFrom([start, ...this.names('word')], without);
  }

  depend(section: Section, topic: Topic, name: string): void {
    const { dependents } = this.#entries(topic);
    let sections = dependents.get(name);
    if (!sections) dependents.set(name, (sections = new Set()));
    if (sections.has(section)) return;
    sections.add(section);
    if (!this.#subscriptions.get(section)?.push(sections)) this.#subscriptions.set(section, [sections]);
  }

  dropDependencies(section: Section): void {
    for (const sections of this.#subscriptions.get(section) ?? []) sections.delete(section);
    this.#subscriptions.delete(section);
  }

  /** Swaps some of a file's sections for others, and returns the sections that relied on something which is now different. */
  replace(file: string, removed: readonly Section[], added: readonly Section[]): Set<Section> {
    const gone = this.#factsIn(removed);
    const namesBefore = this.#remembered.size > 0 && this.#namesIn(removed);
    for (const { topic, name, section } of gone) if (topic === 'scene') this.#links.remove(name, this.leadsTo(section));
    for (const section of removed) {
      this.#sections.delete(section);
      this.dropDependencies(section);
    }
    for (const section of added) this.#sections.set(section, factsOf(section));
    this.ids.replace(file, removed, added);
    const come = this.#factsIn(added);
    for (const { topic, name, section } of come) if (topic === 'scene') this.#links.add(name, this.leadsTo(section));
    // Which of two characters of one name counts depends on their order, and names do not show that.
    const isAmbiguous = this.sharedNames('character').size > 0;
    if (namesBefore !== false && (isAmbiguous || namesBefore !== this.#namesIn(added))) this.#remembered.clear();

    const watched = gone
      .concat(come)
      .filter(({ topic }) => this.#entries(topic).dependents.size > 0)
      .map(({ topic, name }) => ({ entries: this.#entries(topic), name, before: this.#entries(topic).gist(name) }));
    for (const fact of gone) this.#entries(fact.topic).remove(fact);
    for (const fact of come) this.#entries(fact.topic).add(fact);

    const affected = new Set<Section>();
    for (const { entries, name, before } of watched) {
      const after = entries.gist(name);
      if (after === before) continue;
      const comesOrGoes = before === ABSENT || after === ABSENT;
      for (const key of comesOrGoes ? [name, ANY_NAME] : [name]) {
        for (const section of entries.dependents.get(key) ?? []) affected.add(section);
        entries.dependents.delete(key);
      }
    }
    return affected;
  }

  #factsIn(sections: readonly Section[]): Fact[] {
    const all: Fact[] = [];
    for (const section of sections) for (const fact of this.#sections.get(section)!.facts) all.push(fact);
    return all;
  }

  #namesIn(sections: readonly Section[]): string {
    const told = sections.map((section) => {
      const { facts, leadsTo } = this.#sections.get(section)!;
      return [facts.map(({ topic, name, gist }) => [topic, name, topic === 'flow' || gist]), [...leadsTo]];
    });
    return JSON.stringify(told);
  }

  #entries(topic: Topic): Entries {
    let entries = this.#topics.get(topic);
    if (!entries) this.#topics.set(topic, (entries = new Entries()));
    return entries;
  }
}
