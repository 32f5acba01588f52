/** The way from the top of the document to one value, such as `['weapons', 3, 'damage']`. */
export type Path = readonly (string | number)[]

/** A spot in a project, both as a program finds it and as a designer names it. */
export interface Place {
  readonly path: Path
  /** The top-level key: `weapons`, `rules`, … */
  readonly list?: string
  /** The row's position in its list, from 1. */
  readonly row?: number
  readonly id?: string
  /** The field within the row, such as `damage` or `effects[1].chance`. */
  readonly field?: string
}

export interface Problem extends Place {
  readonly severity: 'error' | 'warning'
  /** What is wrong and the way out. It does not repeat the place. */
  readonly message: string
  /** Where in a formula the fault starts, from 0. */
  readonly offset?: number
}

export function errorsAmong(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity === 'error')
}

/** Equal for one fault in two versions of a game, wherever its row has moved. */
export function faultKey({ list, id, field }: Problem): string {
  return JSON.stringify([list, id, field])
}

function describePlace({ list, row, id, field }: Place): string {
  const rowName = [list, row === undefined ? '' : `row ${row}`, id ? `"${id}"` : ''].filter(Boolean).join(' ')
  return [rowName, field].filter(Boolean).join(', ')
}

export function describeProblem(problem: Problem): string {
  const character = problem.offset === undefined ? '' : ` (at character ${problem.offset + 1})`
  return [describePlace(problem) + character, problem.message].filter(Boolean).join(': ')
}

/** A fault in what the user gave us, as opposed to a fault of ours. Shown as its message, never as a stack. */
export class InputError extends Error {
  override readonly name: string = 'InputError'

  constructor(
    message: string,
    readonly problems: readonly Problem[] = [],
  ) {
    super(message)
  }

  static at(place: Place, message: string, offset?: number): InputError {
    const problem: Problem = { ...place, severity: 'error', message, offset }
    return new InputError(describeProblem(problem), [problem])
  }
}

function forgive(error: unknown, note?: (message: string) => void): null {
  if (!(error instanceof InputError)) throw error
  note?.(error.message)
  return null
}

/** Null in place of an `InputError`, for work that some inputs simply do not allow. */
export function unlessFaulty<T>(work: () => T, note?: (message: string) => void): T | null {
  try {
    return work()
  } catch (error) {
    return forgive(error, note)
  }
}

export async function unlessFaultyAsync<T>(
  work: () => T | Promise<T>,
  note?: (message: string) => void,
): Promise<T | null> {
  try {
    return await work()
  } catch (error) {
    return forgive(error, note)
  }
}

/** Puts a file's name before a complaint about it, which keeps its type. Any other error stays as it is. */
export function namingFile(file: string, error: unknown): unknown {
  if (error instanceof InputError) error.message = `${file}: ${error.message}`
  return error
}

/** Runs `read`, and puts the file's name before any complaint about it. */
export function aboutFile<T>(file: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw namingFile(file, error)
  }
}

/** Undefined in place of an error of this kind. */
export function unlessThrown<T>(kind: new (...args: never[]) => object, work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof kind) return undefined
    throw error
  }
}

/** For working ahead of a duel, where a formula's fault only counts if the duel gets there. */
export function unlessItFails<T>(work: () => T): T | undefined {
  return unlessThrown(InputError, work)
}
