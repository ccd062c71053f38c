import {type ReactNode, StrictMode, useState} from 'react';
import {createRoot} from 'react-dom/client';
import {Review} from './review';
import './styles.css';

function App(): ReactNode {
  const [isShown, setIsShown] = useState(true);
  return (
    <>
      <header>
        <h1>A2UI in React</h1>
        <label>
          <input type="checkbox" checked={isShown} onChange={() => setIsShown(!isShown)} /> Show the
          form
        </label>
      </header>
      <main>{isShown && <Review />}</main>
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
