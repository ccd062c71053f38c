import type {ReactNode} from 'react';
import {Link, Route, Routes} from 'react-router';
import {useAccount} from './account';
import {Review} from './review';

export function App(): ReactNode {
  const {name, rename} = useAccount();
  return (
    <>
      <header>
        <h1>A2UI in React</h1>
        <label>
          Account <input value={name} onChange={(event) => rename(event.target.value)} />
        </label>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Review />} />
          <Route
            path="/orders"
            element={
              <p>
                One kettle. <Link to="/">Review it</Link>
              </p>
            }
          />
        </Routes>
      </main>
    </>
  );
}
