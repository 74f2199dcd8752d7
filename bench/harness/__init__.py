"""The parts of bench/measure. A peer is one module that implements engine.Engine."""
