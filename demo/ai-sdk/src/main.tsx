import {StrictMode} from 'react';
import {createRoot} from 'react-dom/client';
import {Chat} from './chat';
import './styles.css';

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <h1>A2UI in an AI SDK chat</h1>
    <Chat />
  </StrictMode>,
);
