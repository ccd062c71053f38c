<script setup lang="ts">
import {ref} from 'vue';
import ReviewForm from './ReviewForm.vue';

const isShown = ref(true);
</script>

<template>
  <header>
    <h1>A2UI in Vue</h1>
    <label><input v-model="isShown" type="checkbox" /> Show the form</label>
  </header>
  <main>
    <KeepAlive>
      <ReviewForm v-if="isShown" />
    </KeepAlive>
  </main>
</template>
