import type { Judged } from '../verdicts'

/** One tier of `run --rows --columns --json`. */
export function battlesReport({ results, verdicts }: Judged): object {
  const cells = results.map(({ row, column, method, measures, approximate = [] }) => {
    const each = (part: 'value' | 'standardError'): object =>
      Object.fromEntries(Object.entries(measures).map(([name, figure]) => [name, figure?.[part] ?? null]))
    const { standardError } = measures.win
    return {
      row,
      column,
      ...each('value'),
      method,
      standardError,
      standardErrors: each('standardError'),
      approximate,
    }
  })
  const rows = verdicts.standings.map(({ id, dominant, almostNever, amongBest, average, inDoubt }) => ({
    id,
    dominant,
    almostNever,
    amongBest,
    average,
    inDoubt,
  }))
  return { tier: verdicts.tier, cells, lead: { measure: verdicts.measure, rows } }
}
