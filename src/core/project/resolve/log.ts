import type { Path, Problem } from '../../problem'
import type { ProjectDocument } from '../document'
import { placeOf } from '../place'
import { Speller } from '../spelling'

/** Gathers the problems of one pass, and with them which rows and sections are left out. */
export class ProblemLog {
  readonly speller = new Speller()
  private readonly found = new Map<string, Problem>()
  private readonly failed = new Map<string | number, Set<string | number | undefined>>()

  constructor(readonly doc: ProjectDocument) {}

  /** Only the first error at a path is kept, as later ones there follow from it. */
  error(path: Path, message: string, offset?: number): void {
    this.fail(path)
    this.add(JSON.stringify(path), 'error', path, message, offset)
  }

  warn(path: Path, message: string, offset?: number): void {
    this.add(`${JSON.stringify(path)}${offset}`, 'warning', path, message, offset)
  }

  /** Leaves out a row that has no error of its own, but depends on `needed`, which has one. */
  leaveOut(path: Path, needed: string, offset?: number): void {
    this.fail(path)
    this.warn(
      path,
      `Left out for now, because it needs ${needed}, which cannot be used until an error is fixed.`,
      offset,
    )
  }

  hasFailed(list: string | number, index?: string | number): boolean {
    return this.failed.get(list)?.has(index) ?? false
  }

  hasFailedAnywhere(): boolean {
    return this.failed.size > 0
  }

  hasFailedAnywhereIn(section: string): boolean {
    return this.failed.has(section)
  }

  /** In the order of the file's lists and rows. */
  problems(): Problem[] {
    const lists = new Map(Object.keys(this.doc).map((list, index) => [list, index]))
    const rank = ({ list = '' }: Problem): number => lists.get(list) ?? -1
    return [...this.found.values()].sort((a, b) => rank(a) - rank(b) || (a.row ?? 0) - (b.row ?? 0))
  }

  private fail([list, index]: Path): void {
    this.failed.set(list, (this.failed.get(list) ?? new Set()).add(index))
  }

  private add(
    key: string,
    severity: Problem['severity'],
    path: Path,
    message: string,
    offset?: number,
  ): void {
    if (this.found.has(key)) return
    this.found.set(key, {
      ...placeOf(this.doc, path),
      severity,
      message,
      ...(offset !== undefined && { offset }),
    })
  }
}
