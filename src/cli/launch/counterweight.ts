#!/usr/bin/env node
import { requireFrom } from './compiled'

requireFrom(__dirname, require)('./chunks/main.js')
