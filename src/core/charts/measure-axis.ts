import { isShare, type Measure } from '../measures'
import { formatNumber } from '../wording/numbers'

export const percentTick = (share: number): string => `${formatNumber(share * 100)}%`

/** An axis label: "40%", or "12" for a length. */
export function tickText(measure: Measure): (value: number) => string {
  return isShare(measure) ? percentTick : (value) => formatNumber(value)
}

/** A share's axis runs from 0 to 100%, and a length's from 0 to wherever its figures reach. */
export function fullRange(measure: Measure): { min: number; max?: number } {
  return isShare(measure) ? { min: 0, max: 1 } : { min: 0 }
}
