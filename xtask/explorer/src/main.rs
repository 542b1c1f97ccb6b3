fn main() -> std::process::ExitCode {
    sg_explore::main()
}
