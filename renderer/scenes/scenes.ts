import type { Component } from 'vue'
import type { SceneName } from '../../shared/players/settings'
import BalloonsScene from './balloons/BalloonsScene.vue'
import GallowsScene from './gallows/GallowsScene.vue'
import HeartsScene from './hearts/HeartsScene.vue'
import SnowmanScene from './snowman/SnowmanScene.vue'

/** Every scene by name. Each takes `SceneProps` and fills the box that it is put in. */
export const SCENES: Record<SceneName, Component> = {
  gallows: GallowsScene,
  snowman: SnowmanScene,
  balloons: BalloonsScene,
  hearts: HeartsScene,
}
