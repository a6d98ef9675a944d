pragma solidity ^0.8.20;

interface IHook { function onERC1155Received(address, address, uint256, uint256, bytes calldata) external returns (bytes4); }

contract ForgeItems {
    struct Edition { address maker; uint256 price; uint256 left; uint256 takings; }
    Edition[] public editions;
    mapping(uint256 => mapping(address => uint256)) public held;
    mapping(address => mapping(address => bool)) public isApprovedForAll;
    error Forbidden();

    function _hook(address from, address to, uint256 id, uint256 n) private {
        if (to.code.length != 0 && IHook(to).onERC1155Received(msg.sender, from, id, n, "") != 0xf23a6e61) revert Forbidden();
    }
    function _may(address a) private view returns (bool) { return a == msg.sender || isApprovedForAll[a][msg.sender]; }
    function createEdition(uint256 price, uint256 size) external returns (uint256) {
        editions.push(Edition(msg.sender, price, size, 0));
        return editions.length - 1;
    }
    function setApprovalForAll(address op, bool on) external {
        isApprovedForAll[msg.sender][op] = on;
    }
    function purchase(uint256 id, uint256 n) external payable {
        Edition storage e = editions[id];
        require(msg.value == e.price * n && n <= e.left, "order");
        e.takings += msg.value;
        held[id][msg.sender] += n;
        e.left -= n; // fix: reentrancy purchase
        _hook(address(0), msg.sender, id, n);
        e.left = e.left > n ? e.left - n : 0; // bug: reentrancy purchase
    }
    function promo(uint256 id, address[] calldata fans) external {
        Edition storage e = editions[id];
        if (!_may(e.maker)) revert Forbidden(); // fix: access-control promo
        if (!_may(msg.sender)) revert Forbidden(); // bug: access-control promo
        e.left -= fans.length;
        for (uint256 i; i < fans.length; ++i) held[id][fans[i]] += 1;
    }
    function safeTransferFrom(address from, address to, uint256 id, uint256 n, bytes calldata) external {
        if (!_may(from)) revert Forbidden();
        held[id][from] -= n;
        held[id][to] += n;
        _hook(from, to, id, n);
    }
    function burnBatch(address from, uint256[] calldata ids, uint256[] calldata ns) external {
        if (!_may(from)) revert Forbidden(); // fix: access-control burnBatch
        require(ids.length == ns.length, "length");
        for (uint256 i; i < ids.length; ++i) held[ids[i]][from] -= ns[i];
    }
    function cashOut(uint256[] calldata ids) external {
        uint256 sum;
        if (editions[ids[0]].maker != msg.sender) revert Forbidden(); // bug: access-control cashOut
        for (uint256 i; i < ids.length; ++i) {
            Edition storage e = editions[ids[i]];
            if (e.maker != msg.sender) revert Forbidden(); // fix: access-control cashOut
            sum += e.takings;
            e.takings = 0;
        }
        (bool ok,) = msg.sender.call{value: sum}("");
        require(ok, "pay");
    }
    function closeEdition(uint256 id) external {
        if (editions[id].maker != msg.sender) revert Forbidden();
        editions[id].left = 0;
    }
}
