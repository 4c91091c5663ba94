# Frames that differ from those of 1.0 on purpose: 1.0's hash, and today's.

# Half of the Asteroids ship's turns are flips. At two headings, up to five pixels round otherwise.
s/b4e7f61b/1c2b1369/
s/1e7ded25/48ffbe49/
s/3ba5e077/46916ed9/
