import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export const useFamilyDialog = defineStore('familyDialog', () => ({ open: shallowRef(false) }))
