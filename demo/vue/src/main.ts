import {createPinia} from 'pinia';
import {createApp} from 'vue';
import {createRouter, createWebHistory} from 'vue-router';
import App from './App.vue';
import {routes} from './routes';
import './styles.css';

const router = createRouter({history: createWebHistory(), routes});
createApp(App).use(createPinia()).use(router).mount('#app');
