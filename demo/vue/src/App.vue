<script setup lang="ts">
import {useAccount} from './account';

const account = useAccount();
</script>

<template>
  <header>
    <h1>A2UI in Vue</h1>
    <label>Account <input v-model="account.name" /></label>
  </header>
  <main>
    <RouterView v-slot="{Component}">
      <KeepAlive><component :is="Component" /></KeepAlive>
    </RouterView>
  </main>
</template>
