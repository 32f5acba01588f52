/** What the numbers in RPG Maker's files stand for. */

export const TRAIT = {
  elementRate: 11,
  debuffRate: 12,
  stateRate: 13,
  stateResist: 14,
  parameter: 21,
  exParameter: 22,
  spParameter: 23,
  attackElement: 31,
  attackState: 32,
  attackSpeed: 33,
  attackTimes: 34,
  attackSkill: 35,
  addSkillType: 41,
  sealSkillType: 42,
  addSkill: 43,
  sealSkill: 44,
  equipWeapon: 51,
  equipArmor: 52,
  lockEquip: 53,
  sealEquip: 54,
  slotType: 55,
  actionTimes: 61,
  specialFlag: 62,
  collapse: 63,
  partyAbility: 64,
} as const

export const FLAG = { autoBattle: 0, guard: 1, substitute: 2, preserveTp: 3 } as const

/** Traits add to these. */
export const EX_PARAMS = ['hit', 'eva', 'cri', 'cev', 'mev', 'mrf', 'cnt', 'hrg', 'mrg', 'trg']
/** Traits multiply these. Floor damage and experience, which follow, have no part in a battle. */
export const SP_PARAMS = ['tgr', 'grd', 'rec', 'pha', 'mcr', 'tcr', 'pdr', 'mdr']

export const EFFECT = {
  recoverHp: 11,
  recoverMp: 12,
  gainTp: 13,
  addState: 21,
  removeState: 22,
  addBuff: 31,
  addDebuff: 32,
  removeBuff: 33,
  removeDebuff: 34,
  escape: 41,
  grow: 42,
  learnSkill: 43,
  commonEvent: 44,
} as const

export const SCOPE = {
  none: 0,
  enemy: 1,
  enemies: 2,
  /** Up to four random enemies follow this one. */
  oneAtRandom: 3,
  ally: 7,
  allies: 8,
  deadAlly: 9,
  deadAllies: 10,
  user: 11,
  anyAlly: 12,
  allAllies: 13,
  everyone: 14,
} as const

export const DAMAGE = { none: 0, hp: 1, mp: 2, recoverHp: 3, recoverMp: 4, drainHp: 5, drainMp: 6 } as const
export const HIT_TYPE = { certain: 0, physical: 1, magical: 2 } as const
export const OCCASION = { always: 0, battle: 1, menu: 2, never: 3 } as const
export const CONDITION = { turn: 1, hp: 2, mp: 3, state: 4, partyLevel: 5, switch: 6 } as const
export const CANNOT_MOVE = 4
/** When a state wears off. */
export const AT_TURN_END = 2
/** A skill with this element takes those of its user's attack. */
export const USERS_ELEMENT = -1
export const BARE_HANDS_ELEMENT = 1
export const WEAPON_SLOT = 1
