#version 450 core
// Only the cage's depth is written.

void main() {
}
