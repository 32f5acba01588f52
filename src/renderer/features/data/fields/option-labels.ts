/** The format's keywords in a designer's words, by field. */
const LABELS = new Map(
  Object.entries({
    'on.attack': 'On attacking',
    'on.hit': 'On a hit',
    'on.hitTaken': 'On being hit',
    'on.turn': 'Every turn',
    'on.use': 'On using this move',
    'apply.stun': 'Stun',
    'apply.bleed': 'Bleed',
    'apply.fear': 'Fear',
    'who.self': 'Its own',
    'who.foe': 'The foe’s',
    'stat.accuracy': 'Accuracy',
    'stat.bonus': 'Damage bonus (a share)',
    'stat.flatDamage': 'Flat damage',
    'stat.ignoreArmor': 'Chance to ignore armor',
    'stat.defense': 'Defense',
    'stat.armor': 'Armor',
    'stat.resist': 'Resistance (a share)',
    'change.health': 'Health',
    'change.distance': 'Distance',
    'measure.auto': 'Automatic',
    'measure.win': 'Win rate',
    'measure.healthLeft': 'Health left',
    'origin.faction': 'Faction',
    'origin.starter': 'Starter',
    'copy.damageType': 'Damage type',
    'copy.range': 'Range',
    'copy.damage': 'Damage',
  }),
)

export function optionLabel(field: string, option: string): string | undefined {
  return LABELS.get(`${field}.${option}`)
}
