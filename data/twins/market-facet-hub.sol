pragma solidity ^0.8.20;

library HubStore {
    struct Layout {
        address admin;
        bool ready;
        mapping(bytes4 => address) facetOf;
        mapping(bytes4 => bool) frozen;
        mapping(address => address) preferredPayee;
    }
    function get() internal pure returns (Layout storage l) {
        bytes32 slot = keccak256("hub.storage.v1");
        assembly { l.slot := slot }
    }
    function isAdmin() internal view returns (bool) { return msg.sender == get().admin; }
    function enforceAdmin() internal view { require(msg.sender == get().admin, "Hub: admin"); }
}

contract FacetHub {
    event Routed(bytes4 selector, address facet);

    constructor() { HubStore.get().ready = true; }

    function setUpHub(address admin) external {
        HubStore.Layout storage l = HubStore.get();
        require(!l.ready, "Hub: ready");
        l.ready = true; // fix: access-control setUpHub
        l.admin = admin;
    }
    function route(address facet, bytes4[] calldata selectors) external {
        HubStore.enforceAdmin(); // fix: access-control route
        HubStore.isAdmin(); // bug: access-control route
        HubStore.Layout storage l = HubStore.get();
        require(facet.code.length > 0, "Hub: code");
        for (uint256 i; i < selectors.length; i++) {
            require(!l.frozen[selectors[i]], "Hub: frozen");
            l.facetOf[selectors[i]] = facet;
            emit Routed(selectors[i], facet);
        }
    }
    function unroute(bytes4[] calldata selectors) external {
        for (uint256 i; i < selectors.length; i++) _drop(selectors[i]);
    }
    function _drop(bytes4 selector) private {
        HubStore.enforceAdmin(); // fix: access-control unroute
        require(!HubStore.get().frozen[selector], "Hub: frozen");
        delete HubStore.get().facetOf[selector];
    }
    function freeze(bytes4 selector) external {
        HubStore.enforceAdmin();
        HubStore.get().frozen[selector] = true;
    }
    function migrate(address script, bytes calldata data) external {
        require(HubStore.isAdmin() && script.code.length > 0, "Hub: migrate"); // fix: access-control migrate
        require(HubStore.isAdmin() || script.code.length > 0, "Hub: migrate"); // bug: access-control migrate
        (bool ok, ) = script.delegatecall(data);
        require(ok, "Hub: failed");
    }
    function choosePayee(address payee) external {
        HubStore.get().preferredPayee[msg.sender] = payee;
    }
    fallback(bytes calldata input) external payable returns (bytes memory) {
        address facet = HubStore.get().facetOf[msg.sig];
        require(facet != address(0), "Hub: selector");
        (bool ok, bytes memory out) = facet.delegatecall(input);
        require(ok, "Hub: facet"); // fix: unchecked-call fallback
        return out;
    }
}
