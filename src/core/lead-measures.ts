import type { Measure } from './measures'

/** The measures that verdicts can go by. Each is a share, of which more is better. */
export const LEAD_MEASURES = ['win', 'healthLeft'] as const satisfies readonly Measure[]
export type LeadMeasure = (typeof LEAD_MEASURES)[number]

/** `auto` leaves the choice to each tier's results. */
export const LEAD_SETTINGS = ['auto', ...LEAD_MEASURES] as const
export type LeadSetting = (typeof LEAD_SETTINGS)[number]

export function canLead(measure: string): measure is LeadMeasure {
  return LEAD_MEASURES.some((each) => each === measure)
}
