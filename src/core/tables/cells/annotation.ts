/** What people write around a number or a roll: `12 (leather armor)`, `30 ft.`, `2d4+2 piercing`. */
export interface Annotated {
  readonly before: string
  readonly value: string
  readonly after: string
}

const UNITS =
  'hp|hit points|health|points?|pts?|ac|dmg|damage|ft|feet|yds?|yards?|tiles?|hex(?:es)?|cells?|squares?|sq|rounds?|rds?|shots?|hits?|attacks?|to hit|turns?|x|×'
const ANNOTATED = new RegExp(
  `^([~≈x×]\\s?)?(.*?[\\d%!kmbf¼-¾])((?:\\s?(?:${UNITS})\\.?)?(?:\\s*[(\\[（][^()[\\]（）]*[)\\]）])*\\s?[*†‡]*)$`,
  'iu',
)
const TYPE_WORD = /^(.*[\d!fF%)\]）]\s+)(\p{L}[\p{L}-]+)((?:\s+(?:damage|dmg))?\.?)$/iu
const TYPE_IN_BRACKETS = /^(.*[\d!fF%]\s*[([])(\p{L}+)((?:\s+(?:damage|dmg))?[)\]])$/iu
const NO_TYPE = new RegExp(
  `^(?:${UNITS}|each|max|min|avg|average|approx|total|flat|base|dps|or|and|plus)$`,
  'i',
)
/** Brackets hold all sorts of remarks, so only a usual word in them is taken for a type. */
const USUAL_TYPE =
  /^(?:physical|magic(?:al)?|slash(?:ing)?|pierc(?:e|ing)|bludgeoning|blunt|crush(?:ing)?|fire|cold|ice|frost|lightning|shock|thunder|acid|poison|necrotic|radiant|psychic|force|holy|dark|shadow|arcane|water|earth|wind|energy)$/i
const LONGEST = 200

/** The value is only a candidate: the caller finds out whether it is a number. */
export function splitAnnotation(text: string): Annotated {
  const [, before = '', value = text, after = ''] = (text.length <= LONGEST && ANNOTATED.exec(text)) || []
  return { before, value, after }
}

/** The damage type in a cell of damage, as `value`, with the text around it. */
export function splitDamageType(text: string): Annotated | undefined {
  if (text.length > LONGEST || !/^[~≈+]?[\dd]/i.test(text)) return undefined
  const [word, bracketed] = [TYPE_WORD.exec(text), TYPE_IN_BRACKETS.exec(text)]
  const match =
    word && !NO_TYPE.test(word[2]) ? word : bracketed && USUAL_TYPE.test(bracketed[2]) && bracketed
  return match ? { before: match[1], value: match[2], after: match[3] } : undefined
}

/** A cell of damage as its roll, and the type that follows with its spaces and brackets. */
export function splitRoll(text: string): [roll: string, type: string] {
  const roll = splitDamageType(text)?.before.replace(/\s*[([]?$/, '') ?? text
  return [roll, text.slice(roll.length)]
}
