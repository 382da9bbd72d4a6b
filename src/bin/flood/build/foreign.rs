//! Compiles users' programs in C, C++ and Java.
