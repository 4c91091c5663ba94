# `make help` lists the commands. They come with Discade, wherever CMakeLists.txt finds it.
commands := build/host/discade-kit/tools/project/project.mk

ifneq ($(MAKECMDGOALS),clean)
include $(commands)
endif

$(commands):
	cmake -B build/host -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DDISCADE_FOR_MAKE=ON

.PHONY: clean
clean: ## remove all that was built
	rm -rf build
