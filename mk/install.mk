# make install | uninstall [PREFIX=/usr/local] [DESTDIR=]
# make dist | deb           a source tarball and a Debian package, in build/
# make test-install         installs from each, and from a clone, and uses the result

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
OBJCOPY ?= objcopy

PACKAGED := $(BUILD)/packaged
DESCRIPTIONS := $(addprefix $(PACKAGED)/,surely.1 surely.bash surely.zsh surely.fish)
TARBALL := $(BUILD)/surely-$(VERSION).tar.gz

# The manual page and the completions are made from --help, so that they cannot drift from it.
$(DESCRIPTIONS): $(PACKAGED)/surely.%: $(BUILD)/surely $(wildcard packaging/describe.*) packaging/surely.1.in
	@mkdir -p $(@D)
	$(Q)packaging/describe.sh $< $* >$@

# One object in which only surely_* is global, so that no inner name clashes with a user's.
$(PACKAGED)/surely.o: $(call objects,$(ENGINE_SOURCES))
	@mkdir -p $(@D)
ifeq ($(shell uname),Darwin)
	$(Q)$(CC) -r -nostdlib '-Wl,-exported_symbol,_surely_*' $^ -o $@
else
	$(Q)$(CC) -r -nostdlib $^ -o $@
	$(Q)$(OBJCOPY) --wildcard --keep-global-symbol='surely_*' $@
endif

$(PACKAGED)/libsurely.a: $(PACKAGED)/surely.o

# In the usual layout it names no absolute path, so the installed tree can be moved.
PC_PREFIX = $(if $(subst $(PREFIX)/lib,,$(LIBDIR)),$(PREFIX),$${pcfiledir}/../..)
$(PACKAGED)/surely.pc: packaging/surely.pc.in always
	@mkdir -p $(@D)
	$(Q)sed -e 's|@PREFIX@|$(PC_PREFIX)|; s|@VERSION@|$(VERSION)|; s|@FLINT@|$(FLINT_LIBS)|' \
		-e 's|@LIBDIR@|$(subst <$(PREFIX)/,$${prefix}/,<$(LIBDIR))|' \
		-e 's|@INCLUDEDIR@|$(subst <$(PREFIX)/,$${prefix}/,<$(INCLUDEDIR))|; s|=<|=|' $< >$@

# Calls $(1) with the mode, the source and the destination of each installed file.
define installed_files
	$(call $(1),755,$(BUILD)/surely,$(BINDIR)/surely)
	$(call $(1),755,$(BUILD)/surely-verify,$(BINDIR)/surely-verify)
	$(call $(1),644,$(PACKAGED)/libsurely.a,$(LIBDIR)/libsurely.a)
	$(call $(1),644,$(PACKAGED)/surely.pc,$(LIBDIR)/pkgconfig/surely.pc)
	$(call $(1),644,engine/surely.h,$(INCLUDEDIR)/surely.h)
	$(call $(1),644,$(PACKAGED)/surely.1,$(DATADIR)/man/man1/surely.1)
	$(call $(1),644,packaging/surely-verify.1,$(DATADIR)/man/man1/surely-verify.1)
	$(call $(1),644,$(PACKAGED)/surely.bash,$(DATADIR)/bash-completion/completions/surely)
	$(call $(1),644,$(PACKAGED)/surely.zsh,$(ZSHDIR)/_surely)
	$(call $(1),644,$(PACKAGED)/surely.fish,$(DATADIR)/fish/vendor_completions.d/surely.fish)
endef
ZSHDIR ?= $(DATADIR)/zsh/site-functions
DOCDIR ?= $(DATADIR)/doc/surely
DOCUMENTS := LICENSE $(wildcard README.md docs/*.md examples/*.c) $(call find,templates,*LICEN[CS]E*)

install_file = $(Q)install -d "$$(dirname '$(DESTDIR)$(3)')" && install -m $(1) $(2) '$(DESTDIR)$(3)'
remove_file = $(Q)rm -f '$(DESTDIR)$(3)'
each_document = $(Q)for file in $(DOCUMENTS); do target='$(DESTDIR)$(DOCDIR)'/$$file; $(1) || exit; done

.PHONY: install uninstall dist deb test-install
install: $(PROGRAMS) $(DESCRIPTIONS) $(PACKAGED)/libsurely.a $(PACKAGED)/surely.pc
	$(say) INSTALL '$(DESTDIR)$(PREFIX)'
	$(call installed_files,install_file)
	$(call each_document,install -d "$${target%/*}" && install -m 644 "$$file" "$$target")

uninstall:
	$(call installed_files,remove_file)
	$(call each_document,rm -f "$$target")
	$(Q)find '$(DESTDIR)$(DOCDIR)' -depth -type d -empty -delete 2>/dev/null || true

dist:
	$(say) TAR $(TARBALL)
	$(Q)packaging/make-tarball.sh $(TARBALL)

DEB_ROOT = $(BUILD)/deb/debian/surely
deb: deps-package
	$(Q)rm -rf $(BUILD)/deb
	$(Q)$(MAKE) install DESTDIR=$(DEB_ROOT) PREFIX=/usr ZSHDIR=/usr/share/zsh/vendor-completions
	$(Q)packaging/make-deb.sh $(DEB_ROOT) $(VERSION) $(BUILD)

test-install: deps-package always
	$(Q)MAKE='$(MAKE)' tests/install/test-install.sh
