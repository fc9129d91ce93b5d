#version 450 core
// Only depth is wanted.

void main() {}
