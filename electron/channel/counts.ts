export type Net = Iterable<[string, number]>;

/** How many more of each thing there are than before. A negative count is a loss. */
export class Counts extends Map<string, number> {
  static sum(parts: Iterable<Net>): Counts {
    const total = new Counts();
    for (const part of parts) for (const [key, count] of part) total.add(key, count);
    return total;
  }

  add(key: string, count: number): void {
    const sum = this.of(key) + count;
    if (sum === 0) this.delete(key);
    else this.set(key, sum);
  }

  of(key: string): number {
    return this.get(key) ?? 0;
  }

  gained(): string[] {
    return [...this.keys()].filter((key) => this.of(key) > 0);
  }

  lost(): string[] {
    return [...this.keys()].filter((key) => this.of(key) < 0);
  }

  toJSON(): [string, number][] {
    return [...this];
  }
}
