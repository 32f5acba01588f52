<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { isPartyGame, usesList } from '../../../core/editing/in-use'
import { entryNames } from '../../../core/rules-editing/entries'
import { setRule } from '../../../core/rules-editing/rule-edits'
import type { Path } from '../../../core/problem'
import type { Change, ProjectDocument } from '../../../core/project/document'
import { fieldAt, fieldsOf } from '../../../core/project/fields'
import { presetOf } from '../../../core/project/presets'
import UiButton from '../../components/UiButton.vue'
import EffectsEditor from '../data/effects/EffectsEditor.vue'
import FieldControl from '../data/fields/FieldControl.vue'
import FieldForm from '../data/fields/FieldForm.vue'
import FieldProblems from '../data/fields/FieldProblems.vue'
import { useFormTarget } from '../data/fields/form-target'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import ConstantControl from './ConstantControl.vue'
import PresetPicker from './PresetPicker.vue'
import RuleEntries from './RuleEntries.vue'
import RuleField from './RuleField.vue'
import RuleSection from './RuleSection.vue'
import { useLab } from './store'

const DUEL_PARTS: Readonly<Record<string, readonly string[]>> = {
  Shot: ['constants', 'rolls', 'values', 'outcomes', 'damage', 'extras', 'ammoScore'],
  Fighters: ['health', 'slots', 'stats', 'counters', 'effects'],
  Timing: ['initiative', 'tempo', 'maxTurns'],
  Range: ['startDistance', 'maxDistance', 'tooClosePenalty', 'tooFarPenalty'],
}
const NOUNS: Readonly<Record<string, string>> = { rolls: 'roll', values: 'value', extras: 'extra' }
const KEYS = fieldsOf('rules').map(({ key }) => key)
const BATTLE_KEYS = KEYS.filter((key) => key !== 'preset' && !Object.values(DUEL_PARTS).flat().includes(key))
const PARTS = { ...DUEL_PARTS, Battles: BATTLE_KEYS }
const ROW_NOUNS: Readonly<Record<string, string>> = { counters: 'counter', statRules: 'stat rule' }
const PICKED_KINDS: readonly unknown[] = ['aim', 'boolean', 'choice', 'names', 'text']

const [lab, project] = [useLab(), useProject()]
const form = useTemplateRef<HTMLElement>('form')
const presetConstants = computed(() => entryNames(presetOf(project.document).rules, 'constants'))
useFormTarget(form)

/** A game of duels sees the rules of battles only once it has one of them, or asks. */
const isAsked = ref(false)
const parts = computed(() => {
  const isUsed = isPartyGame(project.document) || BATTLE_KEYS.some((key) => key in lab.rules)
  const hasNoAmmo =
    isPartyGame(project.document) && !usesList(project.document, 'ammo') && !lab.rules.ammoScore
  const Shot = DUEL_PARTS.Shot.filter((key) => key !== 'ammoScore' || !hasNoAmmo)
  return { ...(isAsked.value || isUsed ? PARTS : DUEL_PARTS), Shot }
})

const changesTo = (doc: ProjectDocument, at: Path, value: number): Change[] =>
  setRule(doc, ['rules', ...at], value)

async function commit(at: Path, value: number): Promise<void> {
  const { draft } = lab
  await lab.edit(`Change ${at[1]}`, (doc) => changesTo(doc, at, value))
  if (lab.draft === draft) lab.draft = null
}

function keysWithin(key: string): string[] {
  const { fields, parts } = fieldAt(['rules', key]) ?? {}
  return (fields ?? parts ?? []).map((field) => field.key)
}

async function jumpTo(part: string): Promise<void> {
  isAsked.value ||= part === 'Battles'
  await nextTick()
  form.value?.querySelector(`[data-part="${part}"]`)?.scrollIntoView()
}
</script>

<template>
  <div class="pane">
    <PresetPicker />
    <div class="jumps row small wrap line-below" role="group" aria-label="Go to">
      <button v-for="(_, part) in PARTS" :key="part" class="link" @click="jumpTo(part)">{{ part }}</button>
    </div>
    <div ref="form" class="scroll">
      <FieldForm class="strays" :path="['rules']" :keys="[]" :elsewhere="KEYS" />
      <section v-for="(keys, part) in parts" :key="part" class="part stack" :data-part="part">
        <h2 class="eyebrow" :class="{ 'visually-hidden': part === 'Shot' }">{{ part }}</h2>
        <RuleSection v-for="key in keys" :key :name="key">
          <RuleEntries
            v-if="key === 'constants'"
            v-slot="{ entry: name, at }"
            :list="key"
            noun="constant"
            :fixed="presetConstants"
          >
            <ConstantControl
              :key="`${lab.rules.preset} ${name}`"
              :document="project.document"
              :name
              :label="name"
              :disabled="project.readOnly"
              @drag="lab.draft = changesTo(project.document, at, $event)"
              @commit="commit(at, $event)"
            >
              <RuleField
                :at
                :label="`Constant ${name}`"
                :emptied="presetConstants.includes(name) ? undefined : 0"
              />
            </ConstantControl>
          </RuleEntries>
          <RuleEntries v-else-if="key in NOUNS" v-slot="{ entry: name, at }" :list="key" :noun="NOUNS[key]">
            <RuleField :at :label="`${fieldAt(['rules', key])?.label}: ${name}`" :emptied="0" />
          </RuleEntries>
          <RuleEntries
            v-else-if="key === 'outcomes'"
            v-slot="{ entry: name, at }"
            :list="key"
            noun="outcome"
            tall
          >
            <span class="muted small">Chance</span>
            <RuleField :at="[...at, 'chance']" :label="`Chance of ${name}`" :emptied="0" />
            <span class="muted small">Multiplier</span>
            <RuleField :at="[...at, 'multiplier']" :label="`Multiplier of ${name}`" />
          </RuleEntries>
          <RuleEntries v-else-if="key in ROW_NOUNS" v-slot="{ at }" :list="key" :noun="ROW_NOUNS[key]" tall>
            <FieldForm class="whole" :path="['rules', ...at]" :keys="keysWithin(key)" />
          </RuleEntries>
          <RuleEntries v-else-if="key === 'slots'" :list="key" noun="slot" />
          <RuleEntries v-else-if="key === 'stats'" :list="key" noun="stat" />
          <EffectsEditor v-else-if="key === 'effects'" :path="['rules', key]" />
          <template v-else-if="fieldAt(['rules', key])?.parts"
            ><FieldForm :path="['rules', key]" :keys="keysWithin(key)" /><FieldProblems
              :path="['rules', key]"
          /></template>
          <div v-else-if="key === 'typeChart'">
            <UiButton small @click="useView().reveal(['rules', key])">Open the type chart</UiButton>
          </div>
          <FieldControl
            v-else-if="PICKED_KINDS.includes(fieldAt(['rules', key])?.kind)"
            :inherited="presetOf(project.document).rules[key]"
            :path="['rules', key]"
          />
          <RuleField
            v-else-if="key === 'ammoScore'"
            :at="[key]"
            label="Ammunition score"
            placeholder="Same as damage"
            :emptied="null"
          />
          <RuleField v-else :at="[key]" :label="fieldAt(['rules', key])?.label ?? key" />
        </RuleSection>
      </section>
    </div>
  </div>
</template>

<style scoped>
.jumps {
  gap: 2px 14px;
  padding: 6px 12px;
}

.scroll,
.part {
  position: relative;
}

.part {
  gap: 18px;
  padding: 12px 12px 20px;
}

.part + .part {
  border-top: 1px solid var(--border);
}

.strays:has(div) {
  padding: 12px;
}
</style>
