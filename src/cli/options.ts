/** The arguments and options that several commands share. */
import { Argument, InvalidArgumentError, Option, type Command } from 'commander'
import {
  DEFAULT_SOLVE_OPTIONS,
  METHODS,
  MAX_TARGET_ERROR,
  type Matchup,
  type SolveOptions,
} from '../core/combat/options'
import { MEASURES, isLeftover } from '../core/measures'

const MAX_JOBS = 64

export function dataArgument(name: string = 'data'): Argument {
  return new Argument(`<${name}>`, 'a project folder, a JSON file, or FOLDER@SNAPSHOT')
}

/** An option's parser. `expected` completes the sentence "It must be …". */
export function numberWhere(holds: (value: number) => boolean, expected: string): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text)
    if (!Number.isFinite(value) || !holds(value)) throw new InvalidArgumentError(`It must be ${expected}.`)
    return value
  }
}

export function wholeNumber(least: number, most?: number): (text: string) => number {
  return numberWhere(
    (value) => Number.isSafeInteger(value) && value >= least && value <= (most ?? Infinity),
    most === undefined ? `a whole number, ${least} or more` : `a whole number from ${least} to ${most}`,
  )
}

/** The parser of an option that may be given several times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text]
}

export function commaList(text: string, earlier: readonly string[]): string[] {
  const items = text.split(',').map((item) => item.trim())
  return [...earlier, ...items.filter(Boolean)]
}

export function tierOption(description: string): Option {
  return new Option('--tier <n>', description).argParser(wholeNumber(1))
}

export interface HeroOptions {
  readonly hero?: string
}

export function heroOption(): Option {
  return new Option('--hero <id>', 'the hero who is the player, with the gear under test in place of its own')
}

/** Adds the options that `matchupOf` reads. */
export function addMatchupOptions(command: Command): Command {
  return command
    .requiredOption('--weapon <id>', 'the player’s weapon')
    .requiredOption('--enemy <id>', 'the enemy')
    .addOption(
      new Option('--armor <ids>', 'the pieces worn, with commas between')
        .argParser(commaList)
        .default([], 'none'),
    )
    .addOption(heroOption())
    .option('--ammo <id>', 'the ammunition (default: the best against this enemy)')
    .option('--terrain <id>', 'fight on this terrain alone')
    .addOption(tierOption('the player’s tier (default: the weapon’s)'))
}

export function matchupOf({ weapon, enemy, armor, ammo, terrain, tier }: Matchup): Matchup {
  return { weapon, enemy, armor, ammo, terrain, tier }
}

/** Adds the options that `solveOptionsOf` reads. */
export function addSolveOptions(command: Command): Command {
  const { method, error, seed } = DEFAULT_SOLVE_OPTIONS
  const targetError = numberWhere(
    (value) => value > 0 && value <= MAX_TARGET_ERROR,
    `above 0 and at most ${MAX_TARGET_ERROR}`,
  )
  return command
    .addOption(new Option('--method <method>', 'how fights are solved').choices(METHODS).default(method))
    .option('--error <fraction>', 'the standard error that a sampled win rate must reach', targetError, error)
    .option('--seed <n>', 'the seed of sampled fights', wholeNumber(0), seed)
}

export function solveOptionsOf({ method, error, seed }: SolveOptions): SolveOptions {
  return { method, error, seed }
}

export interface SweepOptions extends SolveOptions {
  readonly jobs?: number
  readonly cache: boolean
}

/** The solve options, and those that `withRuntime` reads. */
export function addSweepOptions(command: Command): Command {
  return addSolveOptions(command)
    .option('--jobs <n>', 'worker threads (default: one for each core, up to 8)', wholeNumber(1, MAX_JOBS))
    .option('--no-cache', 'neither read nor write saved results')
}

/** Any measure, the game's own counters and supplies among them. */
export function measureOption(description: string): Option {
  const choices = `${MEASURES.join(', ')}, counters.NAME, supplies.NAME`
  return new Option('--measure <measure>', `${description}: ${choices}`).argParser((text) => {
    if (isLeftover(text) || MEASURES.some((measure) => measure === text)) return text
    throw new InvalidArgumentError(`Allowed choices are ${choices}.`)
  })
}
